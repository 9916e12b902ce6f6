needs: known(me.better_home)
steps:
  - move home to me.better_home
  - say "I am off to try my luck elsewhere."
  - go to me.home
