# A server sends only a number for each label, and for each line of an item's properties. These are the words for those
# that the bundled interactions use. An import adds the rest, if it is given the client's files.
captions:
  durability: {number: 1060639, words: "durability {durability} / {full_durability}"}
  uses_remaining: {number: 1060584, words: "uses remaining: {uses}"}
  exceptional: {number: 1060636, words: exceptional, shown_if: exceptional}
  crafted_by: {number: 1050043, words: "crafted by {maker}"}
  weight: {number: 1072789, words: "weight: {stones} stones"}
  pile: {number: 1050039, words: "{amount} {name}"}
  person: {number: 1050045, words: "{prefix} {name} {title}"}
  free_text: {number: 1070722, words: "{inscription}"}
  buy: {number: 3006103, words: Buy}
  sell: {number: 3006104, words: Sell}
  okay: {number: 1006044, words: OK}
  cancel: {number: 1011012, words: Cancel}
  agree: {number: 1074976, words: "Yes"}
  disagree: {number: 1074977, words: "No"}
  repair_item: {number: 1044260, words: Repair Item}
  bulk_order_info: {number: 3006152, words: Bulk Order Info}
  amount_to_make: {number: 1060656, words: "amount to make: {ordered}"}
  amount_made: {number: 1060658, words: "{piece}: {made}"}
  amount_heading: {number: 1045138, words: "Amount to make:"}
  item_heading: {number: 1045136, words: "Item requested:"}
  must_be_exceptional: {number: 1045141, words: All items must be exceptional, shown_if: needs_exceptional}
  must_be_dull_copper: {number: 1045142, words: All items must be made with dull copper ingots, shown_if: needs_dull_copper}
  combine: {number: 1045154, words: Combine this deed with the item requested}
  dig_for_treasure: {number: 3006148, words: Dig For Treasure}
