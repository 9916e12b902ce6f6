about: Fells trees, splits the logs into boards, and sells them as they are or as woodwork, whichever pays.
uses: [survival, dealing, talk, errands, manners, hard_times, leisure, days, ambitions]
earns: 2000
skills:
  lumberjacking: {start: 50}
  carpentry: {start: 50}
params:
  livelihood: axe
  bank_above: 2000
memory:
  piece: {type: recipe}
rules:
  split_logs: {priority: 2, activity: woodcutting, when: pack.log >= 40, do: cut_up, with: {tool: axe, goods: log}}
  store_rare_logs:
    about: No vendor buys these.
    priority: 3
    activity: banking
    when: weight_of(rare_log) > me.max_weight * 40%
    do: store
    with: {goods: rare_log, keep: 0}
  work_the_wood:
    about: He makes whatever pays best, if it sells for more than the plain boards or still raises his skill.
    priority: 3
    activity: carpentry
    when: me.load > 80% && me.load <= 95% && pack.board > 60 && pack.saw > 0
    until: pack.board < 20 || me.items > 100 || me.load > 95%
    choose:
      from: recipes.carpentry
      where: can_learn(it) || return_on(it) > pays(board)
      score: return_on(it)
      best: true
      remember: piece
      keep_until: held > 2m
    do: craft
    with: {recipe: memory.piece}
  sell_woodwork:
    {priority: 4, activity: selling, when: pack.woodwork > 0, do: sell_goods, with: {goods: woodwork, keep: 0}}
  sell_boards: {priority: 4, activity: selling, when: me.load > 80%, do: sell_goods, with: {goods: board, keep: 0}}
  buy_saws:
    priority: 4
    activity: selling
    when: pack.saw < 2 && (since(sell_woodwork) < 10s || since(sell_boards) < 10s) && in_stock(saw)
    do: shop
    with: {goods: saw, count: 3}
  chop: {priority: 5, activity: woodcutting, when: me.load < 95%, do: chop_wood}
