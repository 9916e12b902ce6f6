cutting:
  snipping:
    tool: scissors
    turns: {bolt_of_cloth: {cloth: 50}, cloth: {bandage: 1}, hides: {leather: 1}}
    messages: {prompt: what_to_cut, wrong_thing: cannot_cut_that}
