needs: known(me.better_home)
steps:
  - move home to me.better_home
  - say "<moving_away>"
  - go to me.home
