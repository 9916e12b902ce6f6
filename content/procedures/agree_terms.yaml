about: Names the fee, if there is one, and enters a player's service.
takes: {guest: thing}
steps:
  - if params.fee > 0:
      - ask guest "<names_a_fee>" within 30s:
          yes:
          otherwise:
            - say "<no_deal>"
            - succeed
      - say "<asks_for_the_fee>"
      - take params.fee gold from guest or else:
          - say "<no_deal>"
          - miss
  - serve guest for params.serves_for or else:    # another was quicker, and the fee goes back
      - say "<is_spoken_for>"
      - miss
  - remember memory.outings[guest] + 1 as outings of guest
  - if !known(memory.order):
      - remember 'follow' as order
  - if memory.outings[guest] > 1:
      - say "<goes_along_again>"
  - else:
      - say "<goes_along>"
