takes: {friend: thing}
steps:
  - note meeting friend
  - say "Well met again, {friend.name}." or "{friend.name}! It has been a while." or "Good to see you, {friend.name}."
