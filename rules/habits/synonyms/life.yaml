# Home, travel, health, learning and the news.

words:
  synonym.weather: {inflect: true, en: "weather, forecast, rain, rainy, rainfall, shower, drizzle, wet, dry, sunny, cloudy, storm, umbrella, raincoat, jacket, coat, outside, temperature, temp, degrees, warm, cold, hot, chilly, outlook", zh: 天气 预报 下雨 有雨 降雨 降水 雨 伞 雨伞 带伞 气温 温度 几度 冷 热 冷不冷 热不热 晴 降温 外面 外套 穿什么 穿衣}
  synonym.wind: {inflect: true, en: "wind, windy, gust", zh: 风 大风 风力 台风}
  synonym.snow: {inflect: true, en: "snow, snowfall, frost, ice, freeze, freezing", zh: 雪 下雪 降雪 霜冻 结冰 霜}
  synonym.sea: {inflect: true, en: "tide, surf, swell, wave", zh: 潮汐 浪 风浪}
  synonym.air: {inflect: true, en: "air, air quality, aqi, smog, pollution, pm2.5, haze", zh: 空气 空气质量 雾霾 污染}
  synonym.pollen: {inflect: true, en: "pollen, allergy, hayfever", zh: 花粉 过敏}
  synonym.humidity: {inflect: true, en: "humidity, humid, moisture", zh: 湿度 墒情}
  synonym.sun: {inflect: true, en: "sunrise, sunset, dawn, dusk", zh: 日出 日落}
  synonym.traffic: {inflect: true, en: "traffic, commute, congestion, jam, road, roadworks, motorway, highway, route, closure, road closure, accident, wreck, detour, construction", zh: 路况 交通 通勤 堵 堵车 拥堵 堵不堵 塞车 路上 高速 封路 施工}
  synonym.delay: {inflect: true, en: "delay, disruption, delayed, late, behind, behind schedule, running late, slip, slipping, lagging, held up, overdue, on time, on schedule", zh: 延误 晚点 延期 延迟 推迟 滞后 拖期 误点 耽误 赶不上 准时}
  synonym.train: {inflect: true, en: "train, rail, railway, tube, subway, metro, tram", zh: 火车 高铁 地铁 列车 动车 捷运 车票}
  synonym.bus: {inflect: true, en: "bus, shuttle", zh: 公交 班车 巴士}
  synonym.flight: {inflect: true, en: "flight, airfare, fly, plane, airline", zh: 航班 机票 飞机}
  synonym.taxi: {inflect: true, en: "taxi, cab, uber, lyft, a ride", zh: 打车 叫车 出租车 网约车 滴滴}
  synonym.hotel: {inflect: true, en: "hotel, airbnb, accommodation, occupancy", zh: 酒店 民宿 入住 入住率 客房 房间 出租率 满房}
  synonym.car: {inflect: true, en: "car, vehicle, van, truck, lorry, fleet", zh: 汽车 车 车辆 货车 车队}
  synonym.fuel: {inflect: true, en: "fuel, petrol, gasoline, diesel", zh: 汽油 柴油 油价 油量}
  synonym.property: {inflect: true, en: "property, listing, flat, apartment, condo, rental, house, home, mls, realtor", zh: 房源 房子 公寓 租房 二手房 房价 楼盘 挂牌 新盘}
  synonym.tenant: {inflect: true, en: "tenant, renter, lodger, resident, neighbour, neighbor, locals, homeowner", zh: 租客 房客 租户 业主 住户 居民}
  synonym.news: {inflect: true, en: "news, headline, story, stories, top story, top stories, bulletin, happening, going on, announcement, press, press release, development", zh: 新闻 资讯 头条 要闻 快讯 动态 报道 大事 新鲜事 时事 早报 动向 公告}
  synonym.trending: {inflect: true, en: "trending, trend, viral", zh: 热搜 热榜 热点 趋势}
  synonym.tech: {inflect: true, en: "tech, technology", zh: 科技 技术}
  synonym.finance: {inflect: true, en: "finance, financial, economy, economic, business", zh: 财经 金融 经济 财务}
  synonym.paper: {inflect: true, en: "paper, preprint, arxiv, biorxiv, pubmed, publication, literature, research, studies, study, trial, evidence, journal article", zh: 论文 文献 预印本 研究 研报 期刊}
  synonym.thesis: {inflect: true, en: "thesis, dissertation, manuscript", zh: 毕业论文 稿件}
  synonym.university: {inflect: true, en: "university, uni, campus, college", zh: 大学 高校}
  synonym.school: {inflect: true, en: "school, class, lesson, course, lecture", zh: 学校 课 课程 上课 班级}
  synonym.student: {inflect: true, en: "student, pupil, learner, trainee", zh: 学生 同学 学员}
  synonym.homework: {inflect: true, en: "homework, assignment, coursework", zh: 作业 功课}
  synonym.exam: {inflect: true, en: "exam, grades, marks", zh: 考试 成绩 分数}
  synonym.quiz: {inflect: true, en: "quiz, test me, drill, practice, practise, exercise, flashcard, anki, revise, revision, question", zh: 测验 练习 题 题目 考考 考 抽考 出题 复习 默写 听写 练习题}
  synonym.vocabulary: {inflect: true, en: "vocabulary, vocab, word, phrase, idiom, verb", zh: 单词 词汇 生词 词 短语 成语}
  synonym.book_read: {inflect: true, en: "novel, ebook, kindle, reading", zh: 书 小说 读书}
  synonym.podcast: {inflect: true, en: "podcast, episode", zh: 播客}
  synonym.video: {inflect: true, en: "video, youtube, clip, vlog, stream, streamer, twitch, youtuber, livestream, creator, influencer", zh: 视频 短视频 直播 主播 博主 达人}
  synonym.film: {inflect: true, en: "film, movie, cinema, showtime", zh: 电影 影院 排片 上映}
  synonym.music: {inflect: true, en: "music, song, playlist, album, spotify", zh: 音乐 歌 歌曲 歌单}
  synonym.joke: {inflect: true, en: "joke, pun, funny", zh: 笑话 段子}
  synonym.horoscope: {inflect: true, en: "horoscope, zodiac", zh: 星座 运势}
  synonym.match: {inflect: true, en: "match, game, fixture, score, scoreline, win, won", zh: 比赛 比分 赛程 赛果 战绩 赢 球赛}
  synonym.meal: {inflect: true, en: "meal, dinner, supper, recipe, cook, menu, dish, eat, food", zh: 晚饭 晚餐 菜 菜谱 食谱 菜单 做饭 做菜 吃什么 吃啥}
  synonym.lunch: {inflect: true, en: "lunch", zh: 午饭 午餐}
  synonym.grocery: {inflect: true, en: "grocery, shopping, shopping list, grocery list, supermarket", zh: 买菜 购物 超市 购物车}
  synonym.takeaway: {inflect: true, en: "takeaway, takeout", zh: 外卖 点外卖 叫外卖}
  synonym.calorie: {inflect: true, en: "calorie, kcal, macro, nutrition, carb, diet", zh: 热量 卡路里 营养 饮食}
  synonym.workout: {inflect: true, en: "workout, gym, fitness, jog, mileage, strava, running", zh: 锻炼 运动 健身 跑步}
  synonym.steps: {inflect: true, en: "steps, walk", zh: 步数 走路}
  synonym.sleep: {inflect: true, en: "sleep, slept", zh: 睡眠 睡 睡觉}
  synonym.weight: {inflect: true, en: "weight, weigh", zh: 体重}
  synonym.blood_pressure: {inflect: true, en: "blood pressure, bp", zh: 血压}
  synonym.blood_sugar: {inflect: true, en: "blood sugar, glucose", zh: 血糖}
  synonym.medicine: {inflect: true, en: "medicine, medication, med, pill, tablet, prescription, dose, drug, vitamin, pharmacy, dispensary", zh: 药 吃药 药品 用药 服药 处方 药房 药物}
  synonym.patient: {inflect: true, en: "patient", zh: 患者 病人}
  synonym.doctor: {inflect: true, en: "doctor, gp, clinic, hospital", zh: 医生 医院 门诊 诊所}
  synonym.child: {inflect: true, en: "child, children, kid", zh: 孩子 小孩 娃 宝宝}
  synonym.light: {inflect: true, en: "light, lamp, lighting, bulb", zh: 灯 灯光 开灯 关灯}
  synonym.heating: {inflect: true, en: "heating, heat, heater, thermostat, boiler, radiator", zh: 暖气 地暖 供暖}
  synonym.cooling: {inflect: true, en: "aircon, ac, a/c, air conditioner, air conditioning", zh: 空调 冷气}
  synonym.door: {inflect: true, en: "door, lock, gate", zh: 门 门锁 锁 上锁}
  synonym.curtain: {inflect: true, en: "curtain, blind, shutter", zh: 窗帘}
  synonym.vacuum: {inflect: true, en: "vacuum, hoover, roomba, mop", zh: 扫地 扫地机 拖地 打扫 清扫}
  synonym.rubbish: {inflect: true, en: "rubbish, garbage, recycling, bins", zh: 垃圾}
  synonym.water: {inflect: true, en: "water, irrigate, irrigation, sprinkler", zh: 浇 浇水 浇花 灌溉 水 喝水}
  synonym.plant: {inflect: true, en: "plant, garden, lawn, crop, greenhouse", zh: 植物 花园 草坪 大棚}
  synonym.electricity: {inflect: true, en: "electricity, energy, power, kwh, electric", zh: 电费 用电 用电量 耗电 电表 能耗 电耗 多少电 度电}
  synonym.solar: {inflect: true, en: "solar, inverter", zh: 光伏 发电 发电量}
  synonym.battery: {inflect: true, en: "battery", zh: 电量 电池}
  synonym.camera: {inflect: true, en: "camera, cctv, doorbell, footage", zh: 摄像头 门铃}
