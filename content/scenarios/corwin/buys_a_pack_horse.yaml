about: Before he digs, he gets something to carry the ore.
persona: corwin
expect: {rule: buy_a_pack_horse}
