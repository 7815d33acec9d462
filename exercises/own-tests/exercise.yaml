format: 1
title: {en: Your own tests, fr: Vos propres tests}
provides: given/leap.py

criteria:
  pass:
    points: 2
    title: {en: The tests pass on the right function, fr: Les tests réussissent sur la fonction juste}
    own-tests: test_leap.py
    framework: unittest
  catch:
    points: 8
    title: {en: The tests fail on each broken function, fr: Les tests échouent sur chaque fonction fausse}
    hint: {en: Check one year of each of the four kinds., fr: Vérifiez une année de chacune des quatre sortes.}
    partial: true
    own-tests: test_leap.py
    framework: unittest
    catch: [broken/plain-years, broken/fourth-years, broken/centuries, broken/fourth-centuries]
