crafts:
  blacksmithy:
    skill: blacksmithy
    tool: smithing_tool
    title: 1044002
    stations: [anvil, forge]
    takes: 1280ms
    exceptional_margin: 60%
    messages: &metalwork
      made: made
      exceptional: made_exceptional
      failed: craft_failed
      too_hard: craft_too_hard
      short: too_little_metal
      no_station: no_forge_near
      tool_broke: tool_broke
      too_weak: no_mana_to_craft
  tinkering:
    skill: tinkering
    tool: tinkering_tool
    title: 1044007
    takes: 1280ms
    exceptional_margin: 60%
    messages: *metalwork

# The catalogue has the details of these recipes. Naming them here adds them to the list `recipes.CRAFT`, which rules
# pick from.
recipes:
  dagger: {}
  buckler: {}
  metal_shield: {}
  metal_kite_shield: {}
  heater_shield: {}
  mace: {}
  longsword: {}
  katana: {}
  tinker_tools: {}
  tongs: {}
  shovel: {}
  pickaxe: {}
