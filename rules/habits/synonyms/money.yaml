# Markets, accounts and trade.

words:
  synonym.price: {inflect: true, en: "price, pricing, quote, worth, trading at, fare, valuation, going rate, going for, selling for, charging, per tonne, per ton, per kilo, tariff", zh: 价格 价钱 报价 多少钱 价 股价 币价 金价 油价 票价 房价 行情 收盘价 现价 单价 售价 净值 市场价 收购价 批发价 市价 进价 什么价 均价 时价 运价}
  synonym.stock: {inflect: true, en: "stock, share price, shares, equity, ticker", zh: 股票 股价 个股 股}
  synonym.market: {inflect: true, en: "market, index, indices, futures, premarket", zh: 大盘 指数 股市 市场 期货}
  synonym.close: {inflect: true, en: "close, closing, market close, finish, eod", zh: 收盘 收盘价}
  synonym.gain: {inflect: true, en: "gain, gainer, loser, mover, performance, perform, return, pnl, p&l", zh: 涨跌 涨幅 跌幅 涨 跌 收益 盈亏 表现 走势 赚 亏 涨跌幅}
  synonym.portfolio: {inflect: true, en: "portfolio, holding, investment, watchlist, brokerage", zh: 持仓 自选股 仓位 投资 理财}
  synonym.fund: {inflect: true, en: "fund, etf", zh: 基金}
  synonym.earnings: {inflect: true, en: "earnings, dividend", zh: 财报 分红}
  synonym.exchange_rate: {inflect: true, en: "exchange rate, forex, fx, exchange", zh: 汇率 外汇 兑 牌价}
  synonym.interest: {inflect: true, en: "interest, interest rate, mortgage rate, yield, mortgage, loan", zh: 利率 利息 收益率 房贷 贷款}
  synonym.crypto: {inflect: true, en: "crypto, cryptocurrency, coin", zh: 加密货币 币}
  synonym.balance: {inflect: true, en: "balance, cash, cash flow, funds", zh: 余额 现金 现金流 存款 资金}
  synonym.account: {inflect: true, en: "account, acct, bank", zh: 账户 账号 银行 银行卡}
  synonym.card: {inflect: true, en: "card, credit card, amex, visa, mastercard", zh: 信用卡}
  synonym.transaction: {inflect: true, en: "transaction, charge, statement", zh: 交易 交易记录 流水 明细}
  synonym.spending: {inflect: true, en: "spend, spent, spending, expense, expenditure, cost, outgoings, money, billing, burn", zh: 支出 开销 花费 消费 开支 费用 成本 花 花了 花销 钱 记账}
  synonym.budget: {inflect: true, en: "budget, overspend", zh: 预算 超支}
  synonym.invoice: {inflect: true, en: "invoice, bill", zh: 发票 账单 开票 开发票}
  synonym.receipt: {inflect: true, en: "receipt, reimburse, reimbursement, expense claim", zh: 报销 报销单 收据 小票}
  synonym.sales: {inflect: true, en: "sale, sales, revenue, takings, turnover, income, gmv, mrr, arr", zh: 销售额 销量 销售 营收 营业额 收入 业绩 成交额 进账 卖了}
  synonym.profit: {inflect: true, en: "profit, margin", zh: 利润 毛利 毛利率}
  synonym.order: {inflect: true, en: "order, order count", zh: 订单 订单量 订单数 单量 下单量 单}
  synonym.refund: {inflect: true, en: "refund, chargeback, returns", zh: 退款 退货 退款率 退货率}
  synonym.inventory: {inflect: true, en: "inventory, stock level, in stock, stockout, supplies, stock", zh: 库存 存货 缺货 断货 备货 有货}
  synonym.product: {inflect: true, en: "product, sku, goods, merchandise", zh: 商品 产品 货品 单品 货}
  synonym.shop: {inflect: true, en: "shop, store, outlet, storefront", zh: 店 店铺 门店 店里 网店}
  synonym.payroll: {inflect: true, en: "payroll, salary, wage, paycheck, payslip", zh: 工资 薪资 薪水}
  synonym.tax: {inflect: true, en: "tax, vat, gst", zh: 税 个税 增值税 报税}
  synonym.rent: {inflect: true, en: "rent", zh: 房租 租金}
  synonym.subscription: {inflect: true, en: "subscription, membership", zh: 订阅 续费}
  synonym.delivery: {inflect: true, en: "delivery, shipment, shipping, parcel, package, tracking, courier, consignment, freight, cargo, dispatch, despatch, shipped", zh: 快递 物流 包裹 配送 发货 到货 运单 货运 送货 派送 出货 货物 运输}
  synonym.production: {inflect: true, en: "throughput, output, oee", zh: 产量 产能 良率}
