format: 1
title: {en: Averages from one file to another, fr: "Des moyennes, d'un fichier à l'autre"}
wording: free

criteria:
  averages:
    points: 4
    writes: "*"
    compare: csv
    sessions:
      - &one {type: [in.csv, out.csv], files: {in.csv: "name,a,b,c\nIda,70,81,90\n"}}
      - &three {<<: *one, files: {in.csv: "name,a,b,c\nZoe,100,100,100\nAl,0,0,0\nMo,50,51,51\n"}}
      - {type: [Term1.csv, Means.txt], files: {Term1.csv: "name,a,b,c\nJo van Dam,9,0,1\nname,0,0,2\nEd,7,8,19"}}
      - &eleven
        type: [in.csv, out.csv]
        files: {in.csv: "name,a,b,c\nK,1,2,3\nB,99,100,100\nK,4,5,7\nD,0,0,1\nE,9,9,9\nF,1,1,2\nG,3,3,5\nH,8,8,9\n\
          I,2,2,2\nJ,60,5,5\nA,40,40,41\n"}
  replaces:
    when: averages
    writes: out.csv
    compare: csv
    sessions: [{<<: *one, files: {in.csv: "name,a,b,c\nIda,1,2,3\n", out.csv: "name,average\nOld,10.0\nOlder,20.0\n"}}]
  # `whole`, since a program may tell either thing before it asks for the second name.
  count: {compare: numbers, turns: whole, sessions: [*one, *three, *eleven]}
  missing-file:
    checks:
      - {compare: ending, turns: whole, sessions: [[nowhere.csv, out.csv]]}
      - when: averages
        compare: remark
        turns: whole
        sessions: [{<<: *one, type: [nowhere.csv, out.csv], twin: [in.csv, out.csv]}]
