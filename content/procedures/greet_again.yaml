takes: {friend: thing}
steps:
  - note meeting friend
  - say "<greets_a_friend>"
