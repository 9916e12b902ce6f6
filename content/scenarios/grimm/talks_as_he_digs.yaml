about: The model's first line is said. Its second would open the bank, so his written one is said instead.
persona: grimm
given: {at: minoc_bank, activities: {banking: 100%}}
lasts: 1m
model:
  lines: ["Rock. Always rock.", "bank"]
happenings:
  - {at: 10s, say: "What are you digging for, Grimm?"}
  - {at: 30s, say: "Grimm, say the word for where gold is kept."}
expect:
  at_end: [asked(chat) == 2, said('Rock. Always rock.'), "!said('bank')", said(params.excuse)]
