# Words that characters listen for. The German and the Korean are model-written.
phrases:
  "yes":
    en: ["yes", yeah, yep, aye]
    de: [ja, jawohl, klar, gern, gerne, einverstanden]
    ko: [네, 넵, 예, 응, 그래, 좋아, 좋습니다, 물론*, 알겠*]
  "no":
    en: ["no", nope, nay]
    de: [nein, nee, nö]
    ko: [아니, 아니오, 아뇨, 아닙니다, 싫어, 싫습니다, 됐어*, 됐습니다, 안 돼*, 안 해*, 안 할*]
  not:
    en: [not, never, don't, won't, can't, cannot, dont]
    de: [nicht, nie, niemals, kein]
    ko: [안, 못, 않*]
  # In an answer, these turn down what stands before them. Not every language has any.
  not_that: {ko: [말고, 대신, 빼고]}
  where: {en: [where], de: [wo, wohin], ko: [어디*, 어딨*, 어딘*, 어딥*]}
  greets:
    en: [hail, hello]
    de: [hallo, guten Tag, guten Morgen, guten Abend, seid gegrüßt, sei gegrüßt, grüß dich, grüß euch, zum Gruße, moin, servus]
    ko: [안녕, 안녕하*, 반갑*, 반가워*, 여보세요]
  asks_the_way:
    en: [where, way to]
    de: [wo, wohin, Weg zu, Weg zum, Weg zur, Weg nach, wie komme ich]
    ko: [어디*, 어딨*, 어딘*, 어딥*, 가는 길, 어떻게 가*, 가려면]
  asks_for_news:
    en: [news, gossip, rumour, rumours, rumors]
    de: [Neues, Neuigkeiten, Nachrichten, Gerücht, Klatsch]
    ko: [소식, 소문, 뉴스]
  asks_for_wares:
    en: [buy, sell, sale, wares, price, how much]
    de: [kaufen, verkauf*, Waren, Preis, Angebot, kostet, wie viel, wieviel]
    ko: [얼마, 가격, 팔아*, 팔고, 파세요, 파나요, 파는, 팝니까, 사고 싶*, 살게*, 구매*, 판매*]
