# Factories, farms, clinics, transport, hospitality and other fields of work.

words:
  synonym.quality: {inflect: true, en: "quality, qc, scrap, reject, rework, nonconformance", zh: 质量 不良 不合格 次品 废品 质检 合格率 返工}
  synonym.inspection: {inflect: true, en: "inspection, inspect, audit, calibration, calibrate, servicing, mot", zh: 检验 校准 送检 年检 点检 检定 审计}
  synonym.equipment: {inflect: true, en: "equipment, device, instrument, gauge, appliance, gear, hardware", zh: 设备 仪器 量具 器械 机台}
  synonym.material: {inflect: true, en: "material, consumable, ingredient, spare, component", zh: 物料 原料 材料 耗材 食材 配件 零件 备件}
  synonym.warehouse: {inflect: true, en: "warehouse, depot, storeroom, stockroom, shelf, shelves, pantry", zh: 仓 库房 货架}
  synonym.sensor: {inflect: true, en: "sensor, meter, probe, telemetry", zh: 传感器 读数}
  synonym.fridge: {inflect: true, en: "fridge, refrigerator, chiller, cooler", zh: 冰箱 冷库 冷柜}
  synonym.freezer: {inflect: true, en: "freezer, deep freeze", zh: 冰柜 冷冻柜}
  synonym.safety: {inflect: true, en: "safety, hazard, injury, near miss", zh: 隐患 险情}
  synonym.licence: {inflect: true, en: "licence, license, permit, certification, accreditation", zh: 执照 许可证 资质 证照 签证}
  synonym.insurance: {inflect: true, en: "insurance, insurer, insured, premium", zh: 保险 保单 医保 保费}
  synonym.claim: {inflect: true, en: "claim", zh: 理赔 索赔}
  synonym.estimate: {inflect: true, en: "estimate, quotation, proposal, appraisal", zh: 报价单 估价}
  synonym.contact: {inflect: true, en: "contact, reach out, outreach, touch, callback, call, phone", zh: 联系 回访 联络 打电话 电话}
  synonym.arrival: {inflect: true, en: "arrival, arrive, check-in, checkin, incoming, inbound, admission, admit", zh: 到店 到达 抵达 入住 到访 入院 进港 到港 到货 进场}
  synonym.departure: {inflect: true, en: "departure, depart, checkout, check-out, discharge, outbound", zh: 退房 离店 出发 出院}
  synonym.table_booking: {inflect: true, en: "diner, covers, seating", zh: 订座 订位 包间 桌}
  synonym.driver: {inflect: true, en: "driver, rider, trucker", zh: 司机 骑手}
  synonym.surgery: {inflect: true, en: "surgery, surgical, operation, procedure, theatre", zh: 手术}
  synonym.lab: {inflect: true, en: "lab, laboratory, bloodwork, pathology, specimen, assay", zh: 化验 实验室 样本 检查结果}
  synonym.vaccine: {inflect: true, en: "vaccine, vaccination, jab, booster, immunisation, immunization", zh: 疫苗 接种}
  synonym.animal: {inflect: true, en: "animal, pet, livestock, herd, cattle, flock", zh: 动物 宠物 牲畜}
  synonym.feed: {inflect: true, en: "fodder, fertiliser, fertilizer", zh: 饲料 肥料 施肥}
  synonym.harvest: {inflect: true, en: "harvest, picking", zh: 收成 采摘 收割}
  synonym.river: {inflect: true, en: "river, reservoir, water level, river level, flood", zh: 水位 水库 河 洪水}
  synonym.donation: {inflect: true, en: "donation, donor, donate, fundraising, fundraiser, pledge", zh: 捐款 捐赠 募捐}
  synonym.volunteer: {inflect: true, en: "volunteer, helper", zh: 志愿者 义工}
  synonym.parent: {inflect: true, en: "parent, guardian, family", zh: 家长 家属 家人}
  synonym.notice: {inflect: true, en: "notice, circular", zh: 通告 公示}
  synonym.social: {inflect: true, en: "social, social media, socials", zh: 社交媒体 社媒 舆情 朋友圈}
  synonym.words_written: {inflect: true, en: "word count, wordcount, chapter", zh: 字数 章节}
  synonym.quotation: {inflect: true, en: "verse, scripture, affirmation, proverb, saying, poem", zh: 名言 金句 诗 古诗 经文}
  synonym.stretch: {inflect: true, en: "stretch, yoga, meditate, meditation, posture", zh: 拉伸 瑜伽 冥想}
  synonym.disease: {inflect: true, en: "disease, illness, outbreak, infection, infectious, epidemic, flu, influenza, virus, sick", zh: 疾病 传染病 流行病 疫情 流感 疫病 发病 生病 病}
  synonym.pest: {inflect: true, en: "pest, blight, mildew, fungus, aphid, infestation, lice", zh: 虫害 病虫害 虫情 病害}
  synonym.mortality: {inflect: true, en: "mortality, death, died, dead loss", zh: 死亡 死淘 死了 死亡率}
  synonym.pump: {inflect: true, en: "pump, borehole, wellhead", zh: 水泵 泵 水井}
  synonym.auction: {inflect: true, en: "auction, auction house, saleroom", zh: 拍卖 拍品 法拍}
  synonym.freight_box: {inflect: true, en: "shipping container, teu, reefer", zh: 集装箱 货柜 柜子}
  synonym.vessel: {inflect: true, en: "vessel, boat, ferry, barge, sailing", zh: 船 船期 轮渡 渡轮}
  synonym.customs: {inflect: true, en: "customs, clearance, duties", zh: 海关 报关 清关 关税}
  synonym.parking: {inflect: true, en: "parking, car park, parking lot", zh: 车位 停车 停车场 车库 地库}
  synonym.oxygen: {inflect: true, en: "oxygen, o2", zh: 氧气 溶氧 含氧量}
  synonym.fine: {inflect: true, en: "violation, penalty, infringement, infraction, citation, breach", zh: 违章 违规 罚单 罚款 处罚}
  synonym.patent: {inflect: true, en: "patent, trademark, prior art", zh: 专利 商标}
