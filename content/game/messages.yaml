# ServUO sends each message as a number. The `texts` are parts of the same messages, for shards that send words
# instead.
messages:
  must_wait: {numbers: [500119], texts: [must wait to perform]}
  too_far_away: {numbers: [500446], texts: [too far away]}
  cannot_see: {numbers: [500237], texts: [cannot be seen, can not be seen]}
  ghosts_cannot: {numbers: [1019048], texts: [i am dead]}
  hands_full: {numbers: [500214]}
  too_heavy_to_move: {numbers: [500109], texts: [carrying too much weight]}
  too_tired_to_move: {numbers: [500110]}
  frozen: {numbers: [500111], texts: [you are frozen]}
  it_is_locked: {numbers: [501747], texts: [appears to be locked]}
  trap_went_off: {numbers: [503000], texts: [skin blisters]}
  tool_broke: {numbers: [1044038], texts: [worn out your tool]}

  where_to_dig: {numbers: [503033], texts: [wish to dig]}
  dug_ore:
    numbers: [1007072, 1007073, 1007074, 1007075, 1007076, 1007077, 1007078, 1007079, 1007080]
    texts: [you dig some]
  dug_nothing: {numbers: [503043], texts: [loosen some rocks]}
  no_metal_here: {numbers: [503040], texts: [no metal here]}
  metal_taken: {numbers: [503042], texts: [to the metal before you]}
  moved_too_far: {numbers: [503041], texts: [to continue mining]}
  cannot_mine_there: {numbers: [501862], texts: [mine there]}
  cannot_mine_that: {numbers: [501863], texts: [mine that]}
  ore_lost: {numbers: [1010481], texts: [ore you mined is lost]}

  which_forge: {numbers: [501971], texts: [select the forge]}
  smelted: {numbers: [501988], texts: [you smelt the ore]}
  ore_burnt: {numbers: [501990], texts: [burn away the impurities]}
  too_little_ore: {numbers: [501987], texts: [not enough metal-bearing ore]}
  strange_ore: {numbers: [501986], texts: [smelt this strange ore]}

  made: {numbers: [1044154], texts: [you create the item]}
  made_exceptional: {numbers: [1044155], texts: [exceptional quality item]}
  craft_failed: {numbers: [1044043], texts: [failed to create]}
  craft_too_hard: {numbers: [1044153], texts: [required skills]}
  too_little_metal: {numbers: [1044037], texts: [sufficient metal]}
  too_little_material: {numbers: [1044253, 1044351, 1044287, 1044463, 1044490, 1151092], texts: [not have sufficient]}
  no_mana_to_craft: {texts: [You lack the required mana]}
  no_forge_near: {numbers: [1044267], texts: [near an anvil]}

  too_poor: {numbers: [500192, 500191], texts: [canst not afford]}
  bought_nothing: {numbers: [500190, 500187], texts: [bought nothing]}
  nothing_to_sell: {texts: [nothing I would be interested in]}
  gold_deposited: {numbers: [1042763]}
  bank_balance: {numbers: [1155855, 1042759]}
  gold_withdrawn: {numbers: [1010005]}
  balance_too_low: {numbers: [500384]}

  who_to_bandage: {numbers: [500948]}
  bandage_begun: {numbers: [500956], texts: [begin applying]}
  bandage_healed: {numbers: [500969, 1010058], texts: [finish applying]}
  bandage_failed: {numbers: [500968, 1010060], texts: [barely help]}
  patient_too_far: {numbers: [500963]}
  not_hurt: {numbers: [500955], texts: [is not damaged]}
