about: Tries a few times to calm a creature, so that it does not hit back. A bard with discordance then weakens it.
takes: {foe: thing}
steps:
  - repeat up to 3 times until !present(foe) || foe.distance < 2 && attacked_me(foe):
      - use skill peacemaking on foe
      - wait for:
          calmed:
            - if skill.discordance > 0:
                - wait 5s
                - use skill discordance on foe
            - succeed
          cannot_be_calmed: succeed
          played_poorly: wait 5s
          not_calmed: wait 10s
          skill_too_soon: wait 3s
