steps:
  - deliver my goods saying "I have brought what you need." or "Here it is, as agreed." or "A delivery for you."
