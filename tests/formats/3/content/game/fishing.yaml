cutting:
  filleting:
    tool: blade
    turns: {plain_fish: {raw_fish_steak: 4}, named_fish: {raw_fish_steak: 4}}
    messages: {prompt: use_it_on_what, wrong_thing: blade_does_nothing}
