# Hiring a companion, and giving it orders. The German and the Korean are model-written.
phrases:
  hires:
    en: [hire, come with me, come along, join me]
    de: [anheuern, heuere, komm mit, kommt mit, kommst du mit, kommt Ihr mit, begleite mich, begleitet mich]
    ko: [고용*, 같이 가*, 함께 가*, 같이 갈*, 함께 갈*, 동행*]
  orders_to_follow: {en: [follow, come], de: [folge, folgt, komm, kommt], ko: [따라*, 이리 와*]}
  orders_to_stay: {en: [stay, wait, stop], de: [bleib, bleibt, warte, wartet, halt], ko: [기다려*, 기다리*, 멈춰*, 여기 있어*]}
  orders_to_guard:
    en: [guard, protect, defend]
    de: [beschütze, beschützt, bewache, bewacht, verteidige, verteidigt]
    ko: [지켜*, 보호*, 호위*]
  orders_to_heal: {en: [heal, bandage], de: [heile, heilt, heil, verbinde], ko: [치료, 치료해*, 치유, 치유해*, 힐]}
  orders_home:
    en: [go home, dismiss, dismissed]
    de: [geh nach Hause, geht nach Hause, geh heim, geht heim, entlassen]
    ko: [집에 가*, 집으로 가*, 돌아가*, 해고*]
  names_a_fee:
    en: ["{params.fee} gold, and I am yours for {int(params.serves_for / 1m)} minutes. Yes or no?"]
    de: ["Für {params.fee} Gold begleite ich Euch {int(params.serves_for / 1m)} Minuten lang. Ja oder nein?"]
    ko: ["{params.fee}골드를 주시면 {int(params.serves_for / 1m)}분 동안 함께하겠습니다. 좋으십니까?"]
  asks_for_the_fee:
    en: ["Then hand me {params.fee} gold."]
    de: ["Dann gebt mir {params.fee} Gold."]
    ko: ["그럼 {params.fee}골드를 건네주십시오."]
  no_deal: {en: ["Another day, then."], de: [Dann ein andermal.], ko: [그럼 다음에 뵙지요.]}
  is_spoken_for:
    en: ["I am with {employer.name} just now."]
    de: ["Ich begleite gerade {employer.name}."]
    ko: ["지금은 {employer.name}님과 함께하고 있습니다."]
  goes_along:
    en: ["Lead on, {guest.name}. Tell me to follow, stay, guard, heal or go home."]
    de: ["Geht voran, {guest.name}. Sagt nur: folge, bleib, beschütze, heile oder geh heim."]
    ko: ["앞장서십시오, {guest.name}님. 따라와, 기다려, 지켜, 치료해, 집에 가 하고 말씀만 하십시오."]
  goes_along_again:
    en: ["On the road again, {guest.name}!"]
    de: ["Wieder gemeinsam unterwegs, {guest.name}!"]
    ko: ["또 함께 가는군요, {guest.name}님!"]
  will_follow: {en: [Right behind you.], de: [Ich bin dicht hinter Euch.], ko: [바로 뒤에 있겠습니다.]}
  will_stay: {en: [I will be here.], de: [Ich rühre mich nicht von der Stelle.], ko: [이 자리에 있겠습니다.]}
  will_guard: {en: [I have your back.], de: [Ich decke Euch den Rücken.], ko: [뒤는 제게 맡기십시오.]}
  will_heal: {en: [I will see to your wounds.], de: [Ich kümmere mich um Eure Wunden.], ko: [상처는 제가 돌보겠습니다.]}
  cannot_heal:
    en: [I have nothing to dress a wound with.]
    de: [Ich habe nichts für Eure Wunden.]
    ko: [상처를 돌볼 물건이 없습니다.]
  bids_farewell:
    en: ["Farewell, {friend.name}. Our road ends here."]
    de: ["Lebt wohl, {friend.name}. Hier trennen sich unsere Wege."]
    ko: ["안녕히 가십시오, {friend.name}님. 여기까지입니다."]
