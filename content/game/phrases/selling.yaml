# What is said in a sale. The German and the Korean are model-written.
phrases:
  lists_the_wares:
    en: ["I have {wares.list}"]
    de: ["Im Angebot: {wares.list}"]
    ko: ["파는 물건은 {wares.list}입니다."]
  which_and_how_many:
    en: ["Which, and how many? Tell me both together. I have up to {wares.stock}."]
    de: ["Was, und wie viele? Sagt mir beides zusammen. Vorrätig: {wares.stock}."]
    ko: ["무엇을 몇 개 드릴까요? 함께 말씀해 주세요. 지금 {wares.stock}까지 있습니다."]
  none_to_sell:
    en: [I have none to sell just now.]
    de: [Davon habe ich gerade nichts zu verkaufen.]
    ko: [지금은 팔 것이 없습니다.]
  names_the_price:
    en: ["That is {quoted(event.source)}, {event.name}. Hand me just that, in coins."]
    de: ["Also {quoted(event.source)}, {event.name}. Gebt mir genau so viel, in Münzen."]
    ko: ["{quoted(event.source)}입니다, {event.name}님. 금화로 딱 맞게 주세요."]
  you_pay_first:
    en: ["You pay first, and I hand you the goods straight after."]
    de: ["Ihr zahlt zuerst, und gleich danach bekommt Ihr die Ware."]
    ko: [먼저 값을 치르시면 바로 물건을 드리겠습니다.]
  paid_with_thanks:
    en: ["Paid, and thank you. Now accept your goods."]
    de: ["Bezahlt, vielen Dank. Nun nehmt Eure Ware an."]
    ko: [잘 받았습니다. 이제 물건을 받으세요.]
  no_sale:
    en: ["No sale, and nothing is owed. It must be the exact price, in coins from your pack."]
    de: ["Kein Handel, und niemand schuldet etwas. Es muss der genaue Preis sein, in Münzen aus Eurem Rucksack."]
    ko: ["거래는 되지 않았고, 서로 빚진 것도 없습니다. 가방에 든 금화로 정확한 금액을 주셔야 합니다."]
  not_what_was_asked:
    en: ["I can take only this, in the usual colour and in no bag:"]
    de: ["Ich kann nur genau dies annehmen, in der üblichen Farbe und ohne Beutel:"]
    ko: ["가방에 넣지 않은 보통 색의 물건으로, 정확히 이것만 받을 수 있습니다:"]
  not_your_turn:
    en: ["One trade at a time, please. I am waiting for:"]
    de: ["Einer nach dem anderen, bitte. Ich warte auf:"]
    ko: ["거래는 한 분씩 부탁드립니다. 지금 기다리는 분:"]
  no_trade_wanted:
    en: ["I have not asked for that, so I cannot take it."]
    de: ["Darum habe ich nicht gebeten, also kann ich es nicht annehmen."]
    ko: [부탁드린 적이 없는 물건이라 받을 수 없습니다.]
  still_owed:
    en: ["I still owe you {owed(event.source)}. Stand by me and speak when you are ready."]
    de: ["Noch offen: {owed(event.source)}. Stellt Euch zu mir und sprecht mich an, wenn Ihr so weit seid."]
    ko: ["아직 {owed(event.source)}을/를 드려야 합니다. 준비되면 제 옆에 와서 말을 걸어 주세요."]
  owed_and_not_at_hand:
    en: ["I owe you {owed(event.source)}, and have not got it with me. You shall have it as soon as I do."]
    de: ["Noch offen: {owed(event.source)}. Ich habe es nicht dabei. Ihr bekommt es, sobald ich es habe."]
    ko: ["{owed(event.source)}을/를 드려야 하는데 지금은 가진 것이 없습니다. 생기는 대로 드리겠습니다."]
  hands_over_a_debt:
    en: ["I owe you {owed(creditor)}. Accept the trade, and put nothing in."]
    de: ["Noch offen: {owed(creditor)}. Nehmt den Handel an, und legt nichts hinein."]
    ko: ["{owed(creditor)}을/를 드리겠습니다. 아무것도 넣지 말고 거래를 수락하세요."]
  it_will_keep:
    en: ["It will keep. Make room in your pack, stand by me and speak when you are ready."]
    de: ["Ich hebe es auf. Schafft Platz im Rucksack, stellt Euch zu mir und sprecht mich dann an."]
    ko: [제가 맡아 두겠습니다. 가방에 자리를 만든 뒤 제 옆에 와서 말을 걸어 주세요.]
  brings_a_delivery:
    en: [I have brought what you need., "Here it is, as agreed.", A delivery for you.]
    de: ["Ich bringe, was Ihr braucht.", "Hier ist es, wie vereinbart.", Eine Lieferung für Euch.]
    ko: [필요하신 물건을 가져왔습니다., 약속한 물건입니다., 배달 왔습니다.]
