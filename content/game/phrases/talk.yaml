# Greetings, directions and the news. The German and the Korean are model-written.
phrases:
  well_met_again:
    en: ["Well met again, {event.name}."]
    de: ["Schön, Euch wiederzusehen, {event.name}."]
    ko: ["다시 만나 반갑습니다, {event.name}님."]
  greets_a_friend:
    en: ["Well met again, {friend.name}.", "{friend.name}! It has been a while.", "Good to see you, {friend.name}."]
    de: ["Seid erneut gegrüßt, {friend.name}.", "{friend.name}! Lange nicht gesehen.", "Schön, Euch zu sehen, {friend.name}."]
    ko: ["또 뵙는군요, {friend.name}님.", "{friend.name}님! 오랜만입니다.", "반갑습니다, {friend.name}님."]
  the_way_there:
    en: ["The {spoken(spot)} is {directions(spot)}, {event.name}."]
    de: ["{spoken(spot)}? Das ist {directions(spot)}, {event.name}."]
    ko: ["{event.name}님, {spoken(spot)}은/는 {directions(spot)}에 있습니다."]
  news_of_a_death:
    en: ["They say that {news.who} was killed at the {news.where}.", "Poor {news.who} fell at the {news.where}."]
    de: ["Es heißt, {news.who} sei getötet worden. Der Ort: {news.where}.", "{news.where}: Dort ist {news.who} leider gefallen."]
    ko: ["{news.who}이/가 {news.where}에서 죽었다고 합니다.", "가엾은 {news.who}이/가 {news.where}에서 쓰러졌답니다."]
  news_of_a_find:
    en: ["{news.who} struck {news.what} at the {news.where}.", "There is {news.what} at the {news.where}, I hear."]
    de: ["{news.where}: Dort hat {news.who} {news.what} gefunden.", "{news.where}: Dort soll es {news.what} geben."]
    ko: ["{news.who}이/가 {news.where}에서 {news.what}을/를 찾았답니다.", "{news.where}에 {news.what}이/가 있다고 들었습니다."]
  news_of_a_sale:
    en: ["{news.who} got {news.gold} gold for {news.what} at the {news.where}."]
    de: ["{news.where}: Dort hat {news.who} {news.gold} Gold bekommen. Die Ware: {news.what}."]
    ko: ["{news.who}이/가 {news.where}에서 {news.what}을/를 팔아 {news.gold}골드를 받았답니다."]
  no_news:
    en: [I have heard nothing new., "All is quiet, as far as I know."]
    de: [Ich habe nichts Neues gehört., "Soweit ich weiß, ist alles ruhig."]
    ko: [새로운 소식은 듣지 못했습니다., 제가 알기로는 별일 없습니다.]
  tells_of_travels:
    en: ["I mean to see all of it, {event.name}.", "Ask me again tomorrow, and I shall have been there."]
    de: ["Ich will alles sehen, {event.name}.", "Fragt mich morgen wieder, dann bin ich dort gewesen."]
    ko: ["온 세상을 다 볼 생각입니다, {event.name}님.", 내일 다시 물어보세요. 그때는 다녀왔을 겁니다.]
  moving_away:
    en: [I am off to try my luck elsewhere.]
    de: [Ich versuche mein Glück anderswo.]
    ko: [다른 곳에서 운을 시험해 보렵니다.]
  owns_up:
    en: ["{event.name}, I am an automated character, run by Anima. My operator has been told that you spoke to me."]
    de: ["{event.name}, ich bin eine automatische Figur und werde von Anima gesteuert. Mein Betreiber wurde benachrichtigt."]
    ko: ["{event.name}님, 저는 Anima가 조종하는 자동 캐릭터입니다. 말을 거셨다고 운영자에게 알렸습니다."]
