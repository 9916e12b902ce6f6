# What is said when a character buys from a player. The German and the Korean are model-written.
phrases:
  offers_to_sell:
    en: [to sell, I sell, sell you, "I'm selling", I am selling, you buy, you buying, buy my, will you take, you pay]
    de: [zu verkaufen, ich verkaufe, verkaufe ich, kauft Ihr, kaufst du, kaufen Sie, zahlt Ihr, zahlst du]
    ko: [팔고 싶*, 팔게*, 팔러, 팔려고, 팝니다, 사세요, 사시나요, 사나요, 삽니까, 매입*]
  bids_for_goods:
    en: ["I will take {bid_for(event.text)}. Hand them to me."]
    de: ["Ich nehme {bid_for(event.text)}. Gebt mir die Ware."]
    ko: ["{bid_for(event.text)}, 사겠습니다. 물건을 건네주세요."]
  bids_for_the_offer:
    en: ["I will take {bid_to(event.source)}. Accept, and I pay you straight after."]
    de: ["Ich nehme {bid_to(event.source)}. Nehmt an, und ich zahle gleich danach."]
    ko: ["{bid_to(event.source)}, 사겠습니다. 수락하시면 바로 값을 치르겠습니다."]
  lists_what_it_buys:
    en: ["I buy up to {buying.list}."]
    de: ["Ich kaufe bis zu {buying.list}."]
    ko: ["{buying.list}까지 삽니다."]
  buys_no_more:
    en: [I am buying nothing more just now.]
    de: [Im Augenblick kaufe ich nichts mehr.]
    ko: [지금은 더 사지 않습니다.]
