about: The rule by which a character hands over what it still owes after a `give` or a `take`.
comes_with: [give, buys]
rules:
  keep_a_promise:
    priority: 1
    interrupt: true
    when: >-
      size(nearby.promised) > 0 && !me.dead && !me.pinned && size(nearby.threats) == 0
      && !nearby.hostiles.exists(foe, attacked_me(foe))
      && (!me.trading || nearby.players.exists(who, trades_in_vain(who)))
    back_off: false
    do: settle_up
    with: {creditor: "nearby.promised[0]"}
