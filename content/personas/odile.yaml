name: Odile
profession: wheat_baker
home: yew_healer
radius: 900                  # this far, because the nearest shop with a skillet is in Britain
female: true
seasoned:
  skills: {cooking: 100}
  kit: {skillet: 10}
params: {greeting: Mind the flour., remark: "Smell that? Nearly done."}
voice: Up before dawn, and wants it known.
