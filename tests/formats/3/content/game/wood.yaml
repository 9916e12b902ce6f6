cutting:
  splitting:
    tool: axe
    turns: {log: {board: 1}}
    messages: {prompt: use_it_on_what, wrong_thing: cannot_chop_that}
