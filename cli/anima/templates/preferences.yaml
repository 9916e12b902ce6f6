# Name this file after a persona. `anima learn` can write it for you.
prefer: []
# - {rule: draw_a_ground, choice: yew_graveyard, because: The dead pay better.}
