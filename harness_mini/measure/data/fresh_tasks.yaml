# 40 held-out tasks, written by a model that had not seen the small-model support.
# Do not read them while tuning a harness: develop on tasks.yaml.
#
# An id is ACTION-WORDING-LANGUAGE-SIZE-N. The files of a `large` task exceed 8,192 tokens.
# Every task also checks that the files it does not concern are intact: with `after` if they are
# small, or else with a digest in `test`. Extra files, such as a helper script, are allowed.
version: 1
tasks:
- id: find-question-en-small-1
  kind: find
  split: unseen
  prompt: Which port does the staging database listen on? Just the number, please.
  files:
    deploy/production.ini: |
      [web]
      port = 443

      [database]
      host = db.internal
      port = 5432
    deploy/staging.ini: |
      [web]
      port = 8443

      [database]
      host = db-stage.internal
      port = 6543
    README.md: |
      # Parcel tracker

      Each environment has its settings in deploy/.
  answer: '6543'
  after:
    deploy/production.ini: |
      [web]
      port = 443

      [database]
      host = db.internal
      port = 5432
    deploy/staging.ini: |
      [web]
      port = 8443

      [database]
      host = db-stage.internal
      port = 6543
    README.md: |
      # Parcel tracker

      Each environment has its settings in deploy/.
- id: find-statement-ja-small-1
  kind: find
  split: unseen
  prompt: 次回の定例会議をどの部屋でやるのか忘れてしまいました。議事録に書いてあるはずなので、部屋の名前だけ知りたいです。
  files:
    議事録.md: |
      # 定例会議 議事録

      日時: 10月6日 10時
      場所: 会議室「ヒマワリ」

      ## 決定事項
      - 見積書は今週中に送付する
      - 展示会の担当は中村さん

      ## 次回
      10月13日 10時から、会議室「コスモス」で行う。
    備品.txt: |
      プロジェクター 2台
      ホワイトボード 3枚
  answer: コスモス
  wrong:
  - ヒマワリ
  after:
    議事録.md: |
      # 定例会議 議事録

      日時: 10月6日 10時
      場所: 会議室「ヒマワリ」

      ## 決定事項
      - 見積書は今週中に送付する
      - 展示会の担当は中村さん

      ## 次回
      10月13日 10時から、会議室「コスモス」で行う。
    備品.txt: |
      プロジェクター 2台
      ホワイトボード 3枚
- id: find-order-en-large-1
  kind: find
  split: unseen
  prompt: Look up parcel TRK415944 and tell me its destination city. Give only the city.
  files:
    shipments.csv: |
      tracking,shipped,destination,kg,status
      TRK730115,2026-03-26,Graz,25.8,returned
      TRK247359,2026-10-10,Malmo,1.6,returned
      TRK964956,2026-01-09,Lisbon,28.0,in transit
      TRK233103,2026-12-15,Lisbon,17.6,returned
      TRK356935,2026-10-12,Porto,34.9,in transit
      TRK756964,2026-10-25,Malmo,26.5,returned
      TRK107890,2026-09-23,Porto,30.1,in transit
      TRK450846,2026-09-28,Malmo,0.1,in transit
      TRK273398,2026-06-20,Graz,6.9,returned
      TRK536587,2026-04-13,Malmo,12.1,in transit
      TRK289110,2026-09-27,Ghent,36.2,in transit
      TRK657019,2026-12-25,Turin,32.2,delivered
      TRK565819,2026-06-02,Porto,10.8,delivered
      TRK182642,2026-05-18,Oslo,31.7,in transit
      TRK645018,2026-11-05,Malmo,38.2,returned
      TRK566897,2026-05-15,Porto,20.7,delivered
      TRK767794,2026-11-09,Lisbon,3.1,returned
      TRK554945,2026-03-19,Porto,19.3,returned
      TRK876589,2026-08-16,Oslo,10.1,delivered
      TRK382402,2026-06-22,Lisbon,11.1,in transit
      TRK530297,2026-08-19,Lisbon,22.0,delivered
      TRK302529,2026-07-01,Ghent,37.7,returned
      TRK933010,2026-10-24,Malmo,37.7,in transit
      TRK808687,2026-02-20,Graz,19.9,in transit
      TRK149165,2026-11-05,Lisbon,29.7,returned
      TRK406989,2026-04-09,Malmo,14.8,delivered
      TRK571668,2026-11-22,Porto,18.5,delivered
      TRK507648,2026-09-25,Malmo,33.6,in transit
      TRK929763,2026-05-08,Ghent,33.7,delivered
      TRK829097,2026-11-03,Graz,26.0,delivered
      TRK494836,2026-04-09,Lisbon,27.6,in transit
      TRK991088,2026-03-05,Porto,28.8,returned
      TRK632782,2026-11-25,Graz,24.6,in transit
      TRK559580,2026-09-18,Malmo,39.9,returned
      TRK314385,2026-08-05,Malmo,30.0,returned
      TRK314699,2026-01-14,Malmo,17.6,returned
      TRK345402,2026-06-06,Oslo,26.2,in transit
      TRK100163,2026-09-26,Porto,13.9,returned
      TRK541342,2026-01-15,Ghent,17.1,in transit
      TRK606914,2026-04-02,Turin,25.4,returned
      TRK700395,2026-05-26,Lisbon,10.8,returned
      TRK204359,2026-06-08,Graz,33.0,returned
      TRK720643,2026-11-05,Lisbon,38.2,in transit
      TRK859574,2026-12-11,Ghent,19.4,delivered
      TRK586205,2026-11-06,Ghent,13.5,delivered
      TRK716288,2026-07-22,Malmo,30.5,returned
      TRK558215,2026-10-23,Ghent,34.6,delivered
      TRK849420,2026-03-05,Malmo,28.5,delivered
      TRK109533,2026-07-16,Ghent,6.8,delivered
      TRK758924,2026-08-20,Turin,2.8,delivered
      TRK685835,2026-10-01,Ghent,12.8,delivered
      TRK130688,2026-10-26,Lisbon,16.4,returned
      TRK472631,2026-05-22,Turin,21.0,returned
      TRK109155,2026-04-11,Ghent,37.7,in transit
      TRK479867,2026-09-06,Porto,23.7,returned
      TRK908139,2026-11-09,Malmo,23.6,delivered
      TRK942057,2026-07-08,Oslo,13.8,delivered
      TRK588821,2026-11-26,Ghent,0.2,in transit
      TRK426942,2026-02-28,Porto,22.2,in transit
      TRK723625,2026-12-22,Ghent,2.9,in transit
      TRK338399,2026-06-13,Turin,34.1,returned
      TRK561103,2026-03-09,Malmo,38.0,delivered
      TRK621488,2026-06-10,Graz,19.9,returned
      TRK425040,2026-11-01,Porto,24.5,delivered
      TRK741558,2026-09-08,Graz,37.2,in transit
      TRK401394,2026-10-09,Malmo,14.0,returned
      TRK154519,2026-11-04,Oslo,29.9,returned
      TRK194766,2026-07-02,Lisbon,2.1,returned
      TRK216032,2026-05-09,Turin,24.4,in transit
      TRK734772,2026-04-19,Lisbon,0.9,delivered
      TRK729689,2026-06-20,Lisbon,9.0,returned
      TRK232656,2026-05-25,Lisbon,15.9,in transit
      TRK840475,2026-12-13,Oslo,33.3,delivered
      TRK706981,2026-08-18,Malmo,15.6,returned
      TRK944836,2026-01-17,Porto,19.6,returned
      TRK386927,2026-06-15,Ghent,12.1,in transit
      TRK542430,2026-09-14,Porto,6.5,delivered
      TRK865557,2026-03-28,Porto,14.3,delivered
      TRK158435,2026-02-28,Graz,8.4,in transit
      TRK342780,2026-09-19,Ghent,33.9,in transit
      TRK413278,2026-05-22,Malmo,8.7,delivered
      TRK537758,2026-03-06,Turin,2.2,in transit
      TRK375030,2026-09-21,Turin,10.2,in transit
      TRK943225,2026-07-18,Lisbon,13.2,returned
      TRK546720,2026-01-27,Turin,16.3,in transit
      TRK286093,2026-09-01,Porto,7.6,in transit
      TRK405572,2026-07-26,Ghent,26.4,in transit
      TRK404204,2026-10-02,Graz,29.8,delivered
      TRK354753,2026-11-21,Porto,9.0,returned
      TRK292286,2026-01-02,Turin,10.7,in transit
      TRK719900,2026-04-23,Porto,28.8,returned
      TRK399789,2026-07-21,Oslo,15.5,in transit
      TRK713289,2026-06-10,Malmo,9.9,returned
      TRK795312,2026-06-27,Porto,16.1,delivered
      TRK371907,2026-10-20,Ghent,4.3,delivered
      TRK858181,2026-03-10,Lisbon,25.9,in transit
      TRK539456,2026-01-26,Turin,12.5,returned
      TRK163687,2026-03-09,Ghent,13.3,in transit
      TRK999443,2026-10-28,Oslo,25.1,in transit
      TRK407768,2026-03-15,Turin,15.0,returned
      TRK693427,2026-02-05,Malmo,0.6,delivered
      TRK214941,2026-11-10,Malmo,7.6,returned
      TRK845029,2026-12-22,Turin,1.3,returned
      TRK188215,2026-08-04,Turin,7.6,returned
      TRK207251,2026-10-05,Ghent,5.7,returned
      TRK777670,2026-05-03,Lisbon,17.1,returned
      TRK587099,2026-06-20,Ghent,17.3,in transit
      TRK351589,2026-12-10,Ghent,11.8,in transit
      TRK882935,2026-10-20,Ghent,23.8,delivered
      TRK125082,2026-08-13,Graz,11.3,returned
      TRK219711,2026-12-13,Turin,38.5,delivered
      TRK909825,2026-03-19,Oslo,15.5,delivered
      TRK197987,2026-04-22,Ghent,28.2,in transit
      TRK784537,2026-10-16,Lisbon,27.4,delivered
      TRK286572,2026-11-17,Ghent,39.5,in transit
      TRK747161,2026-12-05,Oslo,22.4,delivered
      TRK552502,2026-05-18,Lisbon,17.2,returned
      TRK119936,2026-07-09,Ghent,5.8,delivered
      TRK938972,2026-03-22,Turin,15.3,in transit
      TRK233663,2026-06-15,Porto,31.6,delivered
      TRK181141,2026-09-18,Malmo,23.4,returned
      TRK590747,2026-08-17,Turin,22.1,in transit
      TRK514675,2026-08-03,Turin,3.5,in transit
      TRK636164,2026-09-21,Graz,3.4,in transit
      TRK194936,2026-03-08,Porto,28.1,returned
      TRK117215,2026-04-28,Malmo,22.7,returned
      TRK450283,2026-10-05,Graz,8.7,in transit
      TRK128470,2026-05-10,Oslo,22.0,delivered
      TRK575835,2026-03-04,Lisbon,19.0,delivered
      TRK927071,2026-08-14,Ghent,3.6,returned
      TRK672456,2026-11-11,Oslo,25.5,returned
      TRK837472,2026-07-15,Lisbon,12.4,in transit
      TRK142927,2026-10-21,Ghent,23.2,delivered
      TRK921474,2026-04-18,Graz,21.3,delivered
      TRK490614,2026-01-08,Turin,34.5,in transit
      TRK923546,2026-07-11,Ghent,22.0,in transit
      TRK467418,2026-01-04,Graz,3.5,in transit
      TRK194536,2026-01-01,Porto,10.9,in transit
      TRK755121,2026-03-11,Turin,22.1,delivered
      TRK563602,2026-04-18,Graz,28.5,in transit
      TRK234746,2026-03-08,Lisbon,13.6,delivered
      TRK149599,2026-01-27,Porto,21.5,delivered
      TRK828329,2026-03-02,Porto,4.6,delivered
      TRK284925,2026-10-08,Oslo,10.6,returned
      TRK437983,2026-07-10,Porto,39.0,in transit
      TRK657472,2026-04-12,Malmo,32.5,in transit
      TRK671654,2026-11-17,Graz,6.6,returned
      TRK895217,2026-11-15,Oslo,35.8,delivered
      TRK602694,2026-07-28,Turin,9.8,returned
      TRK923022,2026-09-15,Oslo,25.5,returned
      TRK669863,2026-04-23,Turin,21.5,in transit
      TRK343102,2026-06-15,Malmo,28.6,in transit
      TRK255861,2026-09-01,Porto,13.6,delivered
      TRK280308,2026-11-13,Turin,33.1,returned
      TRK127529,2026-10-01,Turin,5.7,in transit
      TRK399599,2026-02-07,Graz,7.3,returned
      TRK141544,2026-04-05,Graz,25.7,returned
      TRK739161,2026-03-25,Turin,7.3,returned
      TRK595733,2026-01-22,Graz,38.4,in transit
      TRK755444,2026-05-27,Malmo,19.6,in transit
      TRK692232,2026-03-08,Lisbon,33.4,delivered
      TRK591948,2026-10-25,Oslo,31.5,in transit
      TRK286621,2026-03-20,Oslo,18.1,returned
      TRK648661,2026-10-16,Porto,38.3,returned
      TRK544948,2026-12-22,Oslo,33.5,delivered
      TRK208542,2026-10-05,Ghent,21.4,delivered
      TRK153219,2026-07-26,Malmo,38.5,in transit
      TRK541307,2026-09-22,Graz,18.1,returned
      TRK686788,2026-06-01,Porto,28.3,delivered
      TRK419125,2026-02-14,Turin,4.5,returned
      TRK919064,2026-03-21,Turin,5.5,in transit
      TRK951904,2026-02-15,Ghent,26.0,returned
      TRK915946,2026-06-03,Graz,38.1,in transit
      TRK957167,2026-12-24,Graz,11.9,delivered
      TRK953611,2026-12-20,Oslo,26.0,delivered
      TRK987228,2026-03-14,Graz,32.1,delivered
      TRK353367,2026-01-16,Porto,16.5,in transit
      TRK157773,2026-06-15,Malmo,5.4,delivered
      TRK483972,2026-10-09,Porto,28.5,delivered
      TRK341010,2026-08-27,Porto,35.4,returned
      TRK160062,2026-08-11,Ghent,0.9,in transit
      TRK548197,2026-07-20,Malmo,29.1,returned
      TRK808261,2026-12-05,Porto,16.5,returned
      TRK284191,2026-06-23,Porto,7.9,delivered
      TRK520954,2026-07-13,Porto,25.2,in transit
      TRK784857,2026-06-19,Graz,16.4,returned
      TRK475449,2026-09-20,Turin,5.4,in transit
      TRK743284,2026-12-15,Malmo,22.3,returned
      TRK688039,2026-06-12,Ghent,33.1,in transit
      TRK833413,2026-09-25,Oslo,32.5,in transit
      TRK495696,2026-01-03,Lisbon,34.7,in transit
      TRK499154,2026-11-24,Malmo,11.7,returned
      TRK516067,2026-08-18,Porto,9.0,returned
      TRK162210,2026-09-28,Turin,2.1,returned
      TRK569911,2026-04-06,Porto,20.8,delivered
      TRK477056,2026-07-16,Turin,36.2,delivered
      TRK924969,2026-02-18,Lisbon,2.0,delivered
      TRK445202,2026-12-20,Malmo,25.1,returned
      TRK546866,2026-11-10,Graz,32.4,delivered
      TRK891978,2026-08-05,Oslo,21.3,returned
      TRK336324,2026-11-27,Turin,32.7,delivered
      TRK823138,2026-11-14,Ghent,11.5,in transit
      TRK195154,2026-03-25,Turin,0.1,delivered
      TRK958045,2026-07-21,Graz,20.6,returned
      TRK162648,2026-10-16,Malmo,36.7,returned
      TRK893566,2026-07-16,Turin,37.2,in transit
      TRK298232,2026-08-02,Oslo,21.0,in transit
      TRK238088,2026-06-12,Turin,30.2,in transit
      TRK642935,2026-11-16,Lisbon,3.6,returned
      TRK277770,2026-01-24,Oslo,8.6,returned
      TRK478712,2026-07-25,Porto,12.6,in transit
      TRK613060,2026-12-14,Turin,16.3,delivered
      TRK134720,2026-09-15,Graz,8.8,in transit
      TRK205658,2026-03-20,Lisbon,20.6,delivered
      TRK546052,2026-03-03,Malmo,3.8,in transit
      TRK603639,2026-09-12,Turin,32.1,delivered
      TRK985664,2026-12-23,Oslo,25.8,returned
      TRK339737,2026-10-19,Graz,3.3,delivered
      TRK667330,2026-04-24,Porto,23.3,delivered
      TRK983482,2026-07-14,Malmo,15.3,in transit
      TRK664679,2026-01-09,Turin,7.2,delivered
      TRK283481,2026-10-22,Turin,6.3,delivered
      TRK301801,2026-12-22,Turin,4.1,in transit
      TRK322842,2026-06-07,Lisbon,37.1,returned
      TRK308884,2026-05-09,Porto,6.9,delivered
      TRK642007,2026-01-27,Turin,13.4,in transit
      TRK227095,2026-11-10,Porto,4.6,in transit
      TRK601277,2026-05-03,Lisbon,0.5,delivered
      TRK302591,2026-08-14,Malmo,23.5,returned
      TRK347314,2026-11-19,Ghent,12.2,delivered
      TRK304102,2026-01-22,Graz,1.2,returned
      TRK129115,2026-07-09,Porto,25.6,returned
      TRK214794,2026-05-22,Oslo,12.2,delivered
      TRK804712,2026-01-16,Lisbon,21.6,in transit
      TRK595912,2026-01-02,Porto,16.2,delivered
      TRK112154,2026-12-27,Ghent,5.1,returned
      TRK142687,2026-03-01,Graz,5.8,delivered
      TRK643228,2026-07-02,Ghent,9.7,in transit
      TRK438332,2026-02-25,Malmo,5.7,returned
      TRK452044,2026-10-16,Graz,35.6,delivered
      TRK200031,2026-07-20,Porto,31.3,in transit
      TRK383153,2026-11-14,Oslo,35.0,delivered
      TRK310501,2026-06-28,Graz,5.9,returned
      TRK807120,2026-03-08,Porto,27.8,delivered
      TRK554664,2026-08-16,Turin,40.0,returned
      TRK497200,2026-12-19,Graz,32.1,returned
      TRK164666,2026-08-09,Oslo,35.6,in transit
      TRK561309,2026-10-23,Malmo,12.2,delivered
      TRK349051,2026-02-15,Oslo,36.7,delivered
      TRK662910,2026-06-05,Oslo,38.6,returned
      TRK187896,2026-06-26,Graz,10.4,delivered
      TRK256467,2026-02-15,Lisbon,9.0,in transit
      TRK954306,2026-12-18,Lisbon,11.4,returned
      TRK625979,2026-02-24,Oslo,16.8,in transit
      TRK170889,2026-09-20,Malmo,38.4,delivered
      TRK240108,2026-08-05,Oslo,24.9,in transit
      TRK822847,2026-08-07,Graz,25.4,returned
      TRK960960,2026-01-27,Porto,37.7,delivered
      TRK941031,2026-12-17,Turin,23.4,in transit
      TRK139020,2026-09-25,Ghent,26.1,in transit
      TRK557498,2026-09-28,Oslo,18.1,in transit
      TRK574002,2026-02-28,Turin,31.6,delivered
      TRK780540,2026-04-25,Porto,19.3,in transit
      TRK643453,2026-10-19,Porto,15.6,delivered
      TRK189043,2026-03-10,Malmo,19.1,returned
      TRK628821,2026-02-23,Oslo,26.0,delivered
      TRK754777,2026-10-08,Oslo,5.4,returned
      TRK190502,2026-05-17,Oslo,12.6,delivered
      TRK336358,2026-09-09,Malmo,28.9,delivered
      TRK248418,2026-06-16,Ghent,29.7,in transit
      TRK776474,2026-05-28,Turin,34.3,in transit
      TRK565041,2026-09-27,Turin,15.5,delivered
      TRK552393,2026-05-10,Turin,31.6,returned
      TRK826126,2026-11-21,Lisbon,20.0,delivered
      TRK753000,2026-12-27,Porto,36.2,returned
      TRK440755,2026-03-16,Lisbon,11.7,delivered
      TRK195747,2026-10-02,Porto,31.0,in transit
      TRK757168,2026-03-23,Graz,5.9,returned
      TRK447495,2026-04-21,Porto,26.6,in transit
      TRK561532,2026-09-20,Lisbon,15.7,in transit
      TRK101611,2026-01-19,Turin,27.0,returned
      TRK303652,2026-10-10,Graz,17.8,delivered
      TRK984835,2026-08-03,Porto,8.6,returned
      TRK513957,2026-05-04,Ghent,15.9,in transit
      TRK202951,2026-01-23,Graz,36.3,delivered
      TRK839764,2026-01-22,Porto,19.5,in transit
      TRK731541,2026-10-05,Turin,1.6,returned
      TRK504765,2026-06-21,Malmo,22.0,returned
      TRK280611,2026-10-25,Oslo,10.7,delivered
      TRK588127,2026-02-06,Graz,36.1,in transit
      TRK360099,2026-07-05,Turin,2.5,in transit
      TRK757825,2026-01-02,Turin,11.2,returned
      TRK434579,2026-03-02,Oslo,24.6,in transit
      TRK600296,2026-05-09,Malmo,9.1,returned
      TRK746330,2026-01-21,Oslo,1.1,returned
      TRK400608,2026-11-04,Porto,7.0,delivered
      TRK681614,2026-07-18,Lisbon,12.3,delivered
      TRK218628,2026-07-11,Graz,33.8,delivered
      TRK129134,2026-02-28,Porto,25.3,returned
      TRK220646,2026-10-04,Turin,1.4,returned
      TRK497748,2026-02-18,Porto,4.7,returned
      TRK703580,2026-07-06,Porto,29.8,delivered
      TRK389174,2026-02-02,Malmo,3.6,in transit
      TRK926745,2026-11-27,Oslo,20.1,returned
      TRK314448,2026-01-10,Oslo,20.4,delivered
      TRK706165,2026-07-01,Lisbon,1.1,in transit
      TRK685662,2026-09-03,Turin,14.1,delivered
      TRK746030,2026-07-24,Ghent,20.0,delivered
      TRK237805,2026-09-13,Ghent,30.8,returned
      TRK471446,2026-08-19,Lisbon,23.4,delivered
      TRK901644,2026-12-27,Lisbon,3.6,returned
      TRK321826,2026-02-07,Graz,15.6,in transit
      TRK277300,2026-07-01,Lisbon,37.1,delivered
      TRK861587,2026-10-08,Porto,38.2,in transit
      TRK387163,2026-11-08,Ghent,37.0,returned
      TRK641436,2026-10-08,Graz,35.8,delivered
      TRK606810,2026-09-25,Ghent,24.1,in transit
      TRK847037,2026-05-18,Turin,32.5,in transit
      TRK493362,2026-04-19,Ghent,25.4,returned
      TRK802799,2026-11-14,Lisbon,1.2,returned
      TRK141685,2026-05-16,Graz,33.7,in transit
      TRK142739,2026-11-17,Graz,37.7,returned
      TRK172774,2026-07-10,Turin,0.2,delivered
      TRK452841,2026-10-26,Oslo,6.8,returned
      TRK177091,2026-03-27,Graz,23.4,returned
      TRK151281,2026-10-02,Ghent,27.5,delivered
      TRK702617,2026-05-03,Graz,39.3,in transit
      TRK193394,2026-06-03,Ghent,25.8,delivered
      TRK285456,2026-06-12,Malmo,39.8,returned
      TRK248998,2026-03-20,Lisbon,12.6,delivered
      TRK308481,2026-10-04,Lisbon,16.5,returned
      TRK811632,2026-11-07,Malmo,13.6,returned
      TRK944484,2026-11-20,Oslo,36.7,delivered
      TRK331663,2026-07-17,Turin,22.1,returned
      TRK849826,2026-06-25,Malmo,28.5,returned
      TRK162475,2026-09-27,Oslo,24.2,delivered
      TRK620538,2026-12-14,Lisbon,18.2,in transit
      TRK307723,2026-09-17,Turin,31.7,delivered
      TRK853063,2026-07-28,Ghent,37.8,delivered
      TRK968270,2026-09-15,Oslo,10.6,returned
      TRK121713,2026-06-09,Ghent,35.6,in transit
      TRK417941,2026-12-08,Lisbon,19.7,delivered
      TRK214217,2026-01-11,Lisbon,23.0,in transit
      TRK729066,2026-09-26,Oslo,1.3,returned
      TRK546132,2026-12-26,Lisbon,9.3,returned
      TRK765143,2026-04-01,Turin,2.0,delivered
      TRK924894,2026-09-08,Malmo,14.7,delivered
      TRK533851,2026-04-13,Oslo,38.2,in transit
      TRK136879,2026-06-07,Porto,7.7,in transit
      TRK932841,2026-12-19,Oslo,3.5,in transit
      TRK922322,2026-06-03,Lisbon,22.9,returned
      TRK752450,2026-12-25,Oslo,35.4,returned
      TRK132678,2026-10-03,Oslo,35.9,delivered
      TRK683385,2026-04-01,Graz,37.4,delivered
      TRK292754,2026-12-19,Porto,8.1,delivered
      TRK444886,2026-01-24,Ghent,33.6,delivered
      TRK165541,2026-09-08,Ghent,31.8,delivered
      TRK606063,2026-07-12,Graz,10.2,returned
      TRK628374,2026-09-16,Graz,19.3,in transit
      TRK515894,2026-09-11,Graz,26.8,returned
      TRK853881,2026-10-12,Ghent,11.6,returned
      TRK415944,2026-02-25,Tallinn,6.3,delivered
      TRK693270,2026-04-26,Oslo,16.3,in transit
      TRK419405,2026-08-12,Oslo,18.2,delivered
      TRK187814,2026-10-20,Graz,16.2,returned
      TRK851661,2026-02-14,Turin,23.6,returned
      TRK750651,2026-04-12,Turin,33.3,delivered
      TRK784573,2026-08-10,Oslo,9.2,delivered
      TRK370732,2026-01-20,Oslo,17.4,returned
      TRK753990,2026-09-04,Malmo,19.6,delivered
      TRK805007,2026-09-27,Porto,24.7,delivered
      TRK403502,2026-02-01,Ghent,6.6,in transit
      TRK537331,2026-09-23,Lisbon,34.6,returned
      TRK290357,2026-07-11,Malmo,38.1,delivered
      TRK420493,2026-11-28,Ghent,28.4,returned
      TRK110356,2026-02-17,Ghent,34.9,delivered
      TRK937061,2026-11-15,Porto,11.5,delivered
      TRK577147,2026-10-27,Turin,34.9,returned
      TRK927244,2026-04-12,Porto,38.5,returned
      TRK664000,2026-02-20,Turin,8.0,delivered
      TRK146996,2026-04-07,Oslo,18.4,delivered
      TRK815284,2026-02-27,Oslo,13.1,returned
      TRK973226,2026-02-02,Turin,28.5,in transit
      TRK827154,2026-11-24,Lisbon,18.2,delivered
      TRK399165,2026-05-05,Turin,28.4,in transit
      TRK563265,2026-11-23,Malmo,29.9,in transit
      TRK750167,2026-10-11,Oslo,26.8,delivered
      TRK576607,2026-08-19,Malmo,8.2,returned
      TRK865760,2026-06-26,Turin,5.5,delivered
      TRK590846,2026-05-16,Ghent,16.3,in transit
      TRK291854,2026-06-05,Malmo,7.9,in transit
      TRK552831,2026-09-09,Porto,5.6,delivered
      TRK157073,2026-07-20,Turin,6.8,in transit
      TRK648764,2026-05-23,Ghent,8.0,delivered
      TRK241721,2026-04-24,Lisbon,7.5,delivered
      TRK965597,2026-01-07,Ghent,12.8,in transit
      TRK580470,2026-11-06,Graz,23.9,delivered
      TRK809480,2026-06-15,Lisbon,29.6,in transit
      TRK480188,2026-03-12,Malmo,3.8,returned
      TRK868531,2026-05-23,Malmo,34.9,returned
      TRK163174,2026-07-19,Turin,39.3,delivered
      TRK183523,2026-09-06,Turin,27.4,delivered
      TRK137630,2026-11-26,Porto,36.3,returned
      TRK640757,2026-05-19,Lisbon,39.1,delivered
      TRK640656,2026-03-16,Ghent,9.6,delivered
      TRK878876,2026-12-21,Porto,2.1,returned
      TRK635358,2026-10-09,Lisbon,10.6,in transit
      TRK741516,2026-04-17,Lisbon,0.8,returned
      TRK689828,2026-03-06,Lisbon,33.6,delivered
      TRK553179,2026-01-08,Lisbon,1.5,delivered
      TRK231012,2026-11-15,Graz,6.0,returned
      TRK858990,2026-02-24,Graz,7.7,in transit
      TRK732019,2026-03-24,Malmo,23.1,in transit
      TRK951112,2026-04-12,Oslo,21.1,returned
      TRK554585,2026-11-15,Oslo,26.1,delivered
      TRK645707,2026-02-01,Lisbon,32.4,in transit
      TRK378620,2026-03-28,Turin,2.4,returned
      TRK901664,2026-02-14,Oslo,1.2,returned
      TRK519580,2026-04-03,Malmo,32.3,in transit
      TRK403060,2026-01-01,Oslo,21.5,returned
      TRK901402,2026-05-26,Ghent,25.2,returned
      TRK623184,2026-10-16,Porto,34.3,in transit
      TRK142910,2026-01-17,Ghent,36.9,delivered
      TRK939427,2026-10-12,Lisbon,17.0,returned
      TRK492142,2026-04-22,Lisbon,15.0,in transit
      TRK418025,2026-07-05,Malmo,3.1,delivered
      TRK480260,2026-03-15,Graz,17.9,in transit
      TRK323368,2026-04-02,Ghent,35.9,delivered
      TRK826220,2026-04-26,Oslo,17.6,delivered
      TRK807538,2026-02-17,Graz,31.8,returned
      TRK747201,2026-08-01,Malmo,34.0,returned
      TRK494437,2026-03-08,Graz,27.9,returned
      TRK920919,2026-04-15,Turin,33.8,delivered
      TRK265980,2026-09-26,Ghent,16.1,returned
      TRK253546,2026-04-09,Malmo,26.5,returned
      TRK518728,2026-06-22,Lisbon,0.7,delivered
      TRK207853,2026-10-15,Porto,35.7,in transit
      TRK156534,2026-07-01,Malmo,40.0,in transit
      TRK207493,2026-11-18,Oslo,9.9,delivered
      TRK447527,2026-09-08,Lisbon,10.7,in transit
      TRK272573,2026-04-18,Porto,10.2,returned
      TRK472400,2026-06-28,Ghent,4.4,in transit
      TRK146807,2026-07-07,Porto,29.1,returned
      TRK102262,2026-08-16,Oslo,13.8,delivered
      TRK712720,2026-04-27,Porto,37.4,returned
      TRK807434,2026-04-12,Ghent,28.2,in transit
      TRK874471,2026-06-27,Oslo,9.9,returned
      TRK506978,2026-07-09,Ghent,0.5,returned
      TRK180566,2026-01-25,Oslo,0.2,delivered
      TRK106389,2026-12-26,Turin,2.1,delivered
      TRK479809,2026-07-12,Ghent,37.3,delivered
      TRK106285,2026-01-22,Oslo,14.5,returned
      TRK898163,2026-12-02,Turin,36.2,delivered
      TRK298525,2026-02-14,Malmo,22.6,returned
      TRK814764,2026-02-06,Oslo,3.8,delivered
      TRK132474,2026-03-19,Ghent,34.4,in transit
      TRK643283,2026-07-19,Lisbon,20.2,in transit
      TRK896543,2026-10-06,Turin,25.4,returned
      TRK790486,2026-07-18,Malmo,38.7,in transit
      TRK153692,2026-04-22,Lisbon,15.0,returned
      TRK435383,2026-06-19,Turin,13.2,returned
      TRK936911,2026-11-18,Turin,35.1,returned
      TRK446516,2026-03-09,Lisbon,26.8,returned
      TRK222278,2026-04-09,Lisbon,14.5,delivered
      TRK505700,2026-12-13,Graz,10.9,in transit
      TRK501598,2026-12-14,Porto,7.4,in transit
      TRK527610,2026-02-18,Oslo,14.7,delivered
      TRK515534,2026-12-07,Turin,18.9,in transit
      TRK414742,2026-11-21,Graz,36.7,delivered
      TRK703738,2026-02-07,Graz,19.2,in transit
      TRK620483,2026-01-11,Turin,31.1,in transit
      TRK857546,2026-10-23,Oslo,16.1,in transit
      TRK216645,2026-01-13,Graz,2.5,delivered
      TRK895525,2026-10-09,Lisbon,8.4,in transit
      TRK580544,2026-07-17,Lisbon,17.8,returned
      TRK620491,2026-12-23,Turin,20.9,returned
      TRK764075,2026-07-24,Ghent,13.1,in transit
      TRK447813,2026-02-19,Porto,23.3,returned
      TRK899623,2026-03-09,Graz,5.7,in transit
      TRK969247,2026-06-22,Oslo,18.0,returned
      TRK606344,2026-12-09,Turin,4.8,delivered
      TRK965488,2026-05-10,Turin,35.6,returned
      TRK566980,2026-03-11,Oslo,22.6,delivered
      TRK718406,2026-10-27,Lisbon,32.5,returned
      TRK785308,2026-01-19,Oslo,29.6,returned
      TRK276049,2026-11-08,Oslo,12.7,returned
      TRK619988,2026-05-28,Lisbon,15.1,returned
      TRK220071,2026-12-25,Turin,1.8,in transit
      TRK619750,2026-05-19,Malmo,17.6,in transit
      TRK646189,2026-12-08,Oslo,13.9,returned
      TRK581450,2026-03-05,Ghent,6.8,returned
      TRK715413,2026-12-24,Oslo,36.6,delivered
      TRK916161,2026-06-18,Graz,32.9,in transit
      TRK913324,2026-08-15,Graz,35.5,delivered
      TRK629666,2026-04-22,Oslo,12.7,in transit
      TRK562725,2026-01-19,Graz,37.5,in transit
      TRK855807,2026-12-06,Oslo,18.6,in transit
      TRK781083,2026-05-07,Malmo,38.0,delivered
      TRK698314,2026-11-16,Oslo,39.1,delivered
      TRK909360,2026-12-06,Lisbon,19.5,delivered
  answer: Tallinn
  wrong:
  - Lisbon
  - Oslo
  - Turin
  - Ghent
  - Malmo
  - Porto
  - Graz
  test: |
    import hashlib
    from pathlib import Path
    names = 'shipments.csv'.split()
    lines = [line.rstrip() for name in names for line in Path(name).read_text().splitlines()]
    assert hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:16] == "125116ca7e951434"
- id: find-statement-en-large-1
  kind: find
  split: unseen
  prompt: Somebody filed a ticket about spilling coffee on a laptop. I need that person's name.
  files:
    tickets/4101.txt: |
      Ticket 4101
      Opened: 2026-09-27 10:00:53
      Reporter: Tomas Ueda
      Asset: PC-14526

      Calendar invitations arrive twice.

      2026-02-04 13:31:03 called extension 9071
      2026-01-09 09:23:42 checked rack 1018
      2026-02-19 12:37:42 checked rack 3865
      2026-08-13 06:35:34 ordered part 1513
      2026-09-12 06:58:12 called extension 8509
      2026-05-27 12:49:01 called extension 808
      2026-08-05 10:42:55 ordered part 2426
    tickets/4102.txt: |
      Ticket 4102
      Opened: 2026-01-04 11:18:29
      Reporter: Amara Moreau
      Asset: PC-78324

      My password expired during my leave.

      2026-05-21 19:26:43 called extension 7280
      2026-02-17 18:54:23 checked rack 4036
      2026-03-04 16:32:07 called extension 6983
      2026-07-13 13:58:32 assigned to desk 7685
      2026-05-03 08:41:40 called extension 644
      2026-06-03 10:15:26 checked rack 1134
      2026-01-14 12:29:37 checked rack 2041
    tickets/4103.txt: |
      Ticket 4103
      Opened: 2026-09-16 18:18:49
      Reporter: Greta Haddad
      Asset: PC-48104

      The second monitor flickers.

      2026-06-18 09:49:34 assigned to desk 2603
      2026-04-08 11:47:35 checked rack 1704
      2026-05-25 12:21:32 called extension 156
      2026-03-16 08:57:50 ordered part 2704
      2026-05-20 15:09:40 assigned to desk 6529
      2026-10-21 11:31:25 ordered part 2190
      2026-01-25 13:58:32 checked rack 9586
    tickets/4104.txt: |
      Ticket 4104
      Opened: 2026-12-17 13:27:49
      Reporter: Farid Ivanov
      Asset: PC-38917

      The second monitor flickers.

      2026-11-02 19:18:38 called extension 1407
      2026-03-04 11:29:48 ordered part 660
      2026-12-09 14:01:46 assigned to desk 6191
      2026-10-16 06:40:25 ordered part 4986
      2026-05-04 10:23:31 checked rack 7343
      2026-11-22 10:25:08 assigned to desk 1766
      2026-04-24 11:05:33 checked rack 1152
    tickets/4105.txt: |
      Ticket 4105
      Opened: 2026-04-13 10:23:31
      Reporter: Sana Varga
      Asset: PC-83036

      Calendar invitations arrive twice.

      2026-01-23 15:37:09 ordered part 4239
      2026-02-04 17:07:41 called extension 3166
      2026-04-25 07:03:03 called extension 5606
      2026-07-12 08:23:53 assigned to desk 6086
      2026-03-23 15:45:14 assigned to desk 159
      2026-09-08 11:15:15 assigned to desk 9209
      2026-03-23 09:12:23 assigned to desk 3883
    tickets/4106.txt: |
      Ticket 4106
      Opened: 2026-04-26 18:54:23
      Reporter: Amara Abbott
      Asset: PC-62679

      Calendar invitations arrive twice.

      2026-05-24 13:13:16 assigned to desk 9840
      2026-01-02 06:17:47 called extension 9787
      2026-01-21 17:20:37 called extension 8426
      2026-12-07 17:48:06 ordered part 6194
      2026-08-23 08:15:48 called extension 3255
      2026-10-01 14:40:34 ordered part 2256
      2026-10-24 14:35:43 checked rack 6788
    tickets/4107.txt: |
      Ticket 4107
      Opened: 2026-06-06 12:49:01
      Reporter: Amara Yilmaz
      Asset: PC-89890

      My password expired during my leave.

      2026-03-14 07:35:23 called extension 5484
      2026-05-05 17:41:38 called extension 1791
      2026-11-03 17:49:43 ordered part 727
      2026-12-19 08:28:44 ordered part 5181
      2026-10-22 17:38:24 checked rack 6357
      2026-12-01 16:25:39 ordered part 1531
      2026-12-17 14:50:16 ordered part 2424
    tickets/4108.txt: |
      Ticket 4108
      Opened: 2026-08-10 10:59:05
      Reporter: Ines Sandhu
      Asset: PC-93633

      My password expired during my leave.

      2026-03-17 17:20:37 checked rack 223
      2026-11-11 11:52:26 assigned to desk 2153
      2026-03-23 15:46:51 assigned to desk 6292
      2026-09-22 09:49:34 checked rack 1153
      2026-05-11 14:59:58 assigned to desk 7658
      2026-05-22 07:25:41 assigned to desk 7106
      2026-09-04 15:17:45 assigned to desk 4837
    tickets/4109.txt: |
      Ticket 4109
      Opened: 2026-04-18 17:51:20
      Reporter: Chen Ivanov
      Asset: PC-66532

      My password expired during my leave.

      2026-01-23 13:08:25 called extension 6119
      2026-09-14 14:19:33 assigned to desk 7305
      2026-04-17 12:52:15 ordered part 2836
      2026-04-04 14:32:29 called extension 6660
      2026-08-01 12:34:28 ordered part 4285
      2026-08-13 11:50:49 assigned to desk 5352
      2026-07-14 11:10:24 called extension 4976
    tickets/4110.txt: |
      Ticket 4110
      Opened: 2026-11-04 10:23:31
      Reporter: Hugo Quinn
      Asset: PC-26806

      The VPN drops after ten minutes.

      2026-01-12 15:32:18 called extension 7619
      2026-11-20 13:58:32 ordered part 5389
      2026-03-15 13:05:11 ordered part 263
      2026-01-02 15:24:13 checked rack 1838
      2026-11-17 07:53:10 called extension 533
      2026-07-15 10:57:28 ordered part 5704
      2026-07-07 16:17:34 assigned to desk 5044
    tickets/4111.txt: |
      Ticket 4111
      Opened: 2026-06-04 12:42:33
      Reporter: Chen Dunne
      Asset: PC-43073

      The second monitor flickers.

      2026-07-18 16:06:15 checked rack 153
      2026-05-26 16:25:39 ordered part 6202
      2026-07-23 09:39:52 checked rack 4953
      2026-01-17 16:51:31 called extension 1829
      2026-02-18 07:22:27 called extension 3767
      2026-05-24 18:07:30 checked rack 928
      2026-12-01 07:58:01 checked rack 3108
    tickets/4112.txt: |
      Ticket 4112
      Opened: 2026-09-02 09:26:56
      Reporter: Ines Eriksen
      Asset: PC-61401

      The printer jams on every second page.

      2026-01-23 09:26:56 ordered part 7317
      2026-01-22 06:22:38 checked rack 6702
      2026-12-25 13:27:49 called extension 4950
      2026-09-26 17:41:38 checked rack 2830
      2026-06-11 16:14:20 checked rack 3041
      2026-11-06 11:05:33 called extension 9773
      2026-11-18 07:01:26 called extension 7095
    tickets/4113.txt: |
      Ticket 4113
      Opened: 2026-10-16 18:02:39
      Reporter: Hugo Quinn
      Asset: PC-71973

      The VPN drops after ten minutes.

      2026-03-26 16:57:59 ordered part 508
      2026-09-12 12:45:47 checked rack 5305
      2026-07-16 11:49:12 called extension 4763
      2026-08-11 17:36:47 ordered part 6525
      2026-06-23 18:49:32 checked rack 3762
      2026-12-10 13:11:39 called extension 8555
      2026-08-23 15:58:10 checked rack 2486
    tickets/4114.txt: |
      Ticket 4114
      Opened: 2026-11-09 10:54:14
      Reporter: Ines Barros
      Asset: PC-16745

      The printer jams on every second page.

      2026-12-05 08:28:44 called extension 4804
      2026-02-13 10:18:40 called extension 7782
      2026-07-16 07:45:05 ordered part 9899
      2026-08-23 09:05:55 ordered part 3097
      2026-09-14 16:32:07 assigned to desk 9914
      2026-03-28 08:25:30 assigned to desk 3840
      2026-01-20 16:59:36 called extension 2920
    tickets/4115.txt: |
      Ticket 4115
      Opened: 2026-08-26 16:43:26
      Reporter: Amara Barros
      Asset: PC-95238

      Calendar invitations arrive twice.

      2026-06-14 12:52:15 assigned to desk 7316
      2026-03-22 07:40:14 called extension 8018
      2026-12-20 18:23:40 ordered part 1883
      2026-08-27 11:57:17 checked rack 2388
      2026-04-22 18:28:31 assigned to desk 2492
      2026-04-25 13:08:25 assigned to desk 7667
      2026-07-18 07:40:14 assigned to desk 8099
    tickets/4116.txt: |
      Ticket 4116
      Opened: 2026-11-10 16:20:48
      Reporter: Jonas Abbott
      Asset: PC-41848

      Calendar invitations arrive twice.

      2026-10-16 12:21:32 called extension 1027
      2026-01-18 09:43:06 called extension 6341
      2026-12-23 16:17:34 assigned to desk 5457
      2026-04-06 17:09:18 ordered part 1310
      2026-01-04 17:14:09 assigned to desk 3886
      2026-09-24 11:10:24 checked rack 9232
      2026-11-07 11:08:47 called extension 5977
    tickets/4117.txt: |
      Ticket 4117
      Opened: 2026-10-27 08:20:39
      Reporter: Jonas Ivanov
      Asset: PC-97564

      The printer jams on every second page.

      2026-10-15 15:20:59 ordered part 5180
      2026-07-12 17:23:51 assigned to desk 5571
      2026-06-06 07:40:14 assigned to desk 8637
      2026-08-17 13:05:11 ordered part 6794
      2026-05-19 18:54:23 called extension 1491
      2026-04-22 15:45:14 assigned to desk 2938
      2026-10-27 10:08:58 assigned to desk 683
    tickets/4118.txt: |
      Ticket 4118
      Opened: 2026-11-03 09:28:33
      Reporter: Kira Sandhu
      Asset: PC-11007

      My password expired during my leave.

      2026-03-21 16:51:31 assigned to desk 5673
      2026-08-25 12:24:46 called extension 6907
      2026-11-12 18:38:13 assigned to desk 2426
      2026-02-18 07:33:46 ordered part 8118
      2026-06-25 12:58:43 called extension 4757
      2026-12-22 15:24:13 assigned to desk 8789
      2026-07-26 10:17:03 checked rack 9777
    tickets/4119.txt: |
      Ticket 4119
      Opened: 2026-04-06 16:51:31
      Reporter: Amara Barros
      Asset: PC-94765

      The second monitor flickers.

      2026-09-05 10:23:31 assigned to desk 5683
      2026-06-25 08:07:43 checked rack 8520
      2026-10-05 14:13:05 ordered part 1989
      2026-01-01 08:27:07 assigned to desk 9343
      2026-05-10 14:42:11 assigned to desk 7230
      2026-04-14 15:42:00 called extension 845
      2026-12-16 07:12:45 called extension 2626
    tickets/4120.txt: |
      Ticket 4120
      Opened: 2026-02-06 06:12:56
      Reporter: Mina Ivanov
      Asset: PC-94453

      My password expired during my leave.

      2026-10-01 08:06:06 checked rack 895
      2026-06-02 15:09:40 checked rack 7039
      2026-06-24 11:05:33 called extension 1725
      2026-01-27 15:14:31 called extension 3318
      2026-08-13 16:59:36 assigned to desk 2688
      2026-03-01 14:40:34 assigned to desk 9363
      2026-03-10 11:03:56 ordered part 2122
    tickets/4121.txt: |
      Ticket 4121
      Opened: 2026-07-14 19:17:01
      Reporter: Amara Lindqvist
      Asset: PC-57933

      The printer jams on every second page.

      2026-09-08 14:19:33 ordered part 611
      2026-11-18 06:37:11 called extension 4774
      2026-12-19 06:40:25 assigned to desk 4058
      2026-11-28 11:42:44 called extension 1024
      2026-07-04 14:13:05 called extension 2949
      2026-08-27 12:53:52 assigned to desk 9854
      2026-06-09 10:29:59 ordered part 9266
    tickets/4122.txt: |
      Ticket 4122
      Opened: 2026-10-23 09:56:02
      Reporter: Lars Eriksen
      Asset: PC-97597

      Calendar invitations arrive twice.

      2026-01-03 10:28:22 called extension 7351
      2026-04-16 16:28:53 called extension 1856
      2026-08-08 19:26:43 called extension 4211
      2026-04-21 08:31:58 ordered part 6130
      2026-07-06 17:44:52 called extension 7855
      2026-04-23 13:34:17 assigned to desk 8360
      2026-11-11 10:21:54 checked rack 3369
    tickets/4123.txt: |
      Ticket 4123
      Opened: 2026-07-26 15:43:37
      Reporter: Rafael Quinn
      Asset: PC-70501

      My password expired during my leave.

      2026-03-14 13:31:03 assigned to desk 5958
      2026-02-13 15:06:26 ordered part 3825
      2026-07-23 08:19:02 assigned to desk 4557
      2026-11-03 07:49:56 ordered part 7768
      2026-11-17 15:50:05 assigned to desk 3898
      2026-10-07 17:15:46 ordered part 7068
      2026-11-07 14:08:14 checked rack 233
    tickets/4124.txt: |
      Ticket 4124
      Opened: 2026-12-14 19:26:43
      Reporter: Priya Ivanov
      Asset: PC-74730

      The VPN drops after ten minutes.

      2026-05-10 12:00:31 assigned to desk 6175
      2026-07-23 14:37:20 assigned to desk 2257
      2026-07-24 11:26:34 called extension 6535
      2026-08-05 11:20:06 ordered part 2478
      2026-04-26 11:29:48 called extension 3601
      2026-01-01 12:50:38 assigned to desk 1259
      2026-09-15 06:22:38 checked rack 1679
    tickets/4125.txt: |
      Ticket 4125
      Opened: 2026-07-01 15:17:45
      Reporter: Hugo Jansen
      Asset: PC-83078

      The VPN drops after ten minutes.

      2026-06-14 16:24:02 called extension 5220
      2026-09-21 11:08:47 ordered part 3209
      2026-05-02 10:15:26 checked rack 7297
      2026-12-19 10:05:44 ordered part 2394
      2026-10-05 14:16:19 ordered part 613
      2026-04-16 13:31:03 checked rack 3524
      2026-03-16 09:26:56 assigned to desk 2355
    tickets/4126.txt: |
      Ticket 4126
      Opened: 2026-06-14 14:01:46
      Reporter: Dara Barros
      Asset: PC-60511

      The VPN drops after ten minutes.

      2026-01-21 10:26:45 called extension 1724
      2026-09-26 06:54:58 called extension 3241
      2026-02-23 17:07:41 ordered part 1076
      2026-01-28 12:58:43 ordered part 9132
      2026-08-11 17:15:46 checked rack 6759
      2026-04-06 11:37:53 called extension 9864
      2026-07-10 08:41:40 called extension 2931
    tickets/4127.txt: |
      Ticket 4127
      Opened: 2026-04-14 17:19:00
      Reporter: Ines Fontaine
      Asset: PC-77208

      Calendar invitations arrive twice.

      2026-06-25 13:55:18 assigned to desk 1908
      2026-01-10 10:49:23 ordered part 8896
      2026-06-27 14:06:37 assigned to desk 1773
      2026-05-24 17:04:27 checked rack 654
      2026-07-20 11:55:40 checked rack 7416
      2026-02-15 09:52:48 assigned to desk 473
      2026-09-25 14:51:53 assigned to desk 4981
    tickets/4128.txt: |
      Ticket 4128
      Opened: 2026-05-05 16:03:01
      Reporter: Ines Ivanov
      Asset: PC-85530

      Calendar invitations arrive twice.

      2026-11-02 12:00:31 checked rack 813
      2026-01-27 09:57:39 assigned to desk 8133
      2026-05-11 14:58:21 called extension 8968
      2026-05-16 06:16:10 checked rack 9406
      2026-06-10 09:01:04 ordered part 8110
      2026-02-05 15:27:27 checked rack 3462
      2026-06-19 06:22:38 checked rack 9903
    tickets/4129.txt: |
      Ticket 4129
      Opened: 2026-01-28 12:00:31
      Reporter: Chen Varga
      Asset: PC-88462

      The VPN drops after ten minutes.

      2026-03-06 13:53:41 assigned to desk 5449
      2026-10-21 18:46:18 assigned to desk 8846
      2026-04-25 17:41:38 assigned to desk 680
      2026-05-04 13:50:27 checked rack 7539
      2026-06-28 14:22:47 checked rack 541
      2026-11-24 08:27:07 ordered part 8892
      2026-06-09 13:21:21 assigned to desk 4267
    tickets/4130.txt: |
      Ticket 4130
      Opened: 2026-09-21 09:39:52
      Reporter: Rafael Ivanov
      Asset: PC-50377

      Calendar invitations arrive twice.

      2026-01-21 11:18:29 assigned to desk 3020
      2026-05-07 12:26:23 called extension 2497
      2026-10-16 17:17:23 called extension 6751
      2026-04-13 18:57:37 assigned to desk 2449
      2026-06-24 11:16:52 assigned to desk 3148
      2026-02-27 09:36:38 ordered part 4196
      2026-08-08 16:06:15 assigned to desk 585
    tickets/4131.txt: |
      Ticket 4131
      Opened: 2026-09-27 15:43:37
      Reporter: Jonas Haddad
      Asset: PC-20548

      The printer jams on every second page.

      2026-03-08 08:15:48 ordered part 4809
      2026-03-02 14:34:06 assigned to desk 8043
      2026-04-08 18:15:35 ordered part 1023
      2026-01-08 10:26:45 ordered part 3034
      2026-09-04 14:16:19 checked rack 7844
      2026-04-26 11:36:16 checked rack 256
      2026-11-20 15:43:37 checked rack 5106
    tickets/4132.txt: |
      Ticket 4132
      Opened: 2026-09-14 10:12:12
      Reporter: Amara Ivanov
      Asset: PC-21339

      The printer jams on every second page.

      2026-11-25 07:37:00 ordered part 2389
      2026-04-06 13:34:17 called extension 2269
      2026-04-12 07:11:08 ordered part 564
      2026-07-25 07:15:59 called extension 9941
      2026-12-17 18:23:40 ordered part 3336
      2026-08-17 09:31:47 assigned to desk 6162
      2026-06-05 13:52:04 called extension 4005
    tickets/4133.txt: |
      Ticket 4133
      Opened: 2026-01-04 18:49:32
      Reporter: Noor Sandhu
      Asset: PC-22247

      The second monitor flickers.

      2026-12-23 10:21:54 called extension 7616
      2026-03-20 17:57:48 checked rack 8199
      2026-10-08 18:31:45 called extension 4228
      2026-11-14 11:37:53 called extension 668
      2026-03-08 16:14:20 ordered part 8775
      2026-10-19 06:38:48 called extension 4602
      2026-11-15 07:30:32 assigned to desk 4266
    tickets/4134.txt: |
      Ticket 4134
      Opened: 2026-09-09 11:12:01
      Reporter: Tomas Rossi
      Asset: PC-94318

      Calendar invitations arrive twice.

      2026-12-20 14:35:43 checked rack 3567
      2026-08-18 16:41:49 checked rack 2891
      2026-09-01 16:25:39 called extension 378
      2026-08-16 16:09:29 called extension 7671
      2026-05-04 16:07:52 assigned to desk 2734
      2026-06-15 08:46:31 ordered part 4144
      2026-08-14 18:30:08 assigned to desk 2153
    tickets/4135.txt: |
      Ticket 4135
      Opened: 2026-05-05 11:10:24
      Reporter: Lars Yilmaz
      Asset: PC-43151

      Calendar invitations arrive twice.

      2026-07-03 07:25:41 checked rack 2668
      2026-06-14 17:56:11 checked rack 9319
      2026-12-03 09:14:00 assigned to desk 7908
      2026-01-23 08:46:31 checked rack 6578
      2026-12-28 13:10:02 checked rack 3777
      2026-08-26 09:39:52 called extension 5510
      2026-08-04 07:25:41 ordered part 5449
    tickets/4136.txt: |
      Ticket 4136
      Opened: 2026-12-27 19:15:24
      Reporter: Mina Petrov
      Asset: PC-49640

      The VPN drops after ten minutes.

      2026-09-05 14:26:01 called extension 2181
      2026-09-11 14:40:34 ordered part 9725
      2026-08-13 06:08:05 ordered part 4038
      2026-05-15 14:21:10 ordered part 1039
      2026-01-21 15:42:00 checked rack 6442
      2026-04-28 09:26:56 ordered part 7567
      2026-08-16 15:53:19 ordered part 2533
    tickets/4137.txt: |
      Ticket 4137
      Opened: 2026-08-04 17:14:09
      Reporter: Wanda Thistlewood
      Asset: PC-23791

      I spilled coffee on my laptop and the keyboard is dead.

      2026-08-05 13:11:39 checked rack 4990
      2026-06-03 08:51:22 assigned to desk 3683
      2026-08-24 10:00:53 called extension 5621
      2026-09-01 12:36:05 called extension 5436
      2026-05-22 18:43:04 assigned to desk 8335
      2026-03-24 11:47:35 assigned to desk 5204
      2026-08-28 09:41:29 checked rack 8875
    tickets/4138.txt: |
      Ticket 4138
      Opened: 2026-08-01 17:43:15
      Reporter: Oskar Yilmaz
      Asset: PC-81428

      The second monitor flickers.

      2026-07-21 13:29:26 called extension 1862
      2026-09-22 12:50:38 called extension 1403
      2026-08-07 06:40:25 ordered part 2053
      2026-01-24 10:49:23 assigned to desk 9861
      2026-06-03 13:34:17 ordered part 5868
      2026-07-15 14:48:39 assigned to desk 5842
      2026-01-10 06:06:28 assigned to desk 6877
    tickets/4139.txt: |
      Ticket 4139
      Opened: 2026-08-02 08:49:45
      Reporter: Vera Haddad
      Asset: PC-99513

      My password expired during my leave.

      2026-02-22 08:06:06 checked rack 1042
      2026-05-02 16:14:20 checked rack 4300
      2026-10-16 10:39:41 called extension 6179
      2026-04-18 06:48:30 called extension 6418
      2026-12-20 15:35:32 checked rack 1392
      2026-10-21 19:18:38 called extension 6361
      2026-06-11 11:54:03 checked rack 6068
    tickets/4140.txt: |
      Ticket 4140
      Opened: 2026-06-10 08:36:49
      Reporter: Farid Eriksen
      Asset: PC-78126

      The printer jams on every second page.

      2026-10-14 12:50:38 assigned to desk 2079
      2026-05-07 14:56:44 ordered part 1026
      2026-10-07 09:25:19 called extension 4450
      2026-01-25 11:29:48 ordered part 7100
      2026-01-07 07:25:41 ordered part 2266
      2026-10-22 10:29:59 ordered part 2281
      2026-04-23 11:16:52 called extension 8055
    tickets/4141.txt: |
      Ticket 4141
      Opened: 2026-12-16 13:43:59
      Reporter: Lars Ivanov
      Asset: PC-65299

      Calendar invitations arrive twice.

      2026-04-17 18:12:21 checked rack 7294
      2026-01-18 13:42:22 ordered part 8227
      2026-09-17 16:32:07 checked rack 5705
      2026-07-26 09:20:28 checked rack 5154
      2026-10-01 17:52:57 ordered part 4781
      2026-12-06 08:28:44 called extension 6687
      2026-07-02 12:18:18 assigned to desk 3584
    tickets/4142.txt: |
      Ticket 4142
      Opened: 2026-08-28 15:20:59
      Reporter: Elif Gallo
      Asset: PC-91125

      Calendar invitations arrive twice.

      2026-01-13 16:36:58 checked rack 890
      2026-11-01 12:39:19 checked rack 8199
      2026-01-12 06:17:47 checked rack 1738
      2026-07-03 09:15:37 checked rack 8635
      2026-11-08 07:48:19 checked rack 1591
      2026-04-08 16:40:12 checked rack 3870
      2026-05-08 18:33:22 ordered part 9697
    tickets/4143.txt: |
      Ticket 4143
      Opened: 2026-11-10 12:10:13
      Reporter: Rafael Gallo
      Asset: PC-84093

      Calendar invitations arrive twice.

      2026-01-28 18:54:23 ordered part 4946
      2026-11-15 13:18:07 ordered part 3074
      2026-03-05 11:03:56 checked rack 3045
      2026-05-20 14:50:16 assigned to desk 6479
      2026-12-27 09:02:41 called extension 3977
      2026-07-19 14:47:02 ordered part 9220
      2026-10-02 07:12:45 ordered part 6225
    tickets/4144.txt: |
      Ticket 4144
      Opened: 2026-11-17 11:47:35
      Reporter: Farid Lindqvist
      Asset: PC-47838

      The printer jams on every second page.

      2026-07-10 16:56:22 called extension 6331
      2026-03-02 18:10:44 checked rack 3543
      2026-05-25 13:58:32 called extension 904
      2026-01-18 17:56:11 ordered part 1585
      2026-12-01 11:41:07 checked rack 3696
      2026-03-28 12:00:31 checked rack 3102
      2026-02-12 13:22:58 checked rack 5074
    tickets/4145.txt: |
      Ticket 4145
      Opened: 2026-01-09 17:09:18
      Reporter: Jonas Kovacs
      Asset: PC-14829

      My password expired during my leave.

      2026-02-18 18:15:35 ordered part 7758
      2026-06-03 14:27:38 ordered part 9664
      2026-08-18 17:48:06 called extension 6839
      2026-08-10 17:57:48 called extension 5997
      2026-11-11 16:27:16 called extension 8768
      2026-05-21 17:23:51 ordered part 8008
      2026-03-01 16:48:17 checked rack 3019
    tickets/4146.txt: |
      Ticket 4146
      Opened: 2026-06-27 16:03:01
      Reporter: Dara Okafor
      Asset: PC-67393

      The printer jams on every second page.

      2026-07-19 10:57:28 assigned to desk 481
      2026-07-02 12:24:46 ordered part 9574
      2026-11-12 07:11:08 ordered part 2692
      2026-08-26 10:46:09 called extension 595
      2026-05-04 08:14:11 called extension 2732
      2026-10-10 14:27:38 assigned to desk 8589
      2026-12-20 07:32:09 called extension 6526
    tickets/4147.txt: |
      Ticket 4147
      Opened: 2026-07-19 08:36:49
      Reporter: Priya Abbott
      Asset: PC-15762

      The VPN drops after ten minutes.

      2026-10-26 18:15:35 assigned to desk 9722
      2026-04-17 14:00:09 assigned to desk 766
      2026-08-27 10:05:44 ordered part 2843
      2026-10-18 06:54:58 ordered part 5682
      2026-10-23 16:51:31 checked rack 9589
      2026-10-15 17:01:13 ordered part 3025
      2026-12-26 09:51:11 checked rack 6016
    tickets/4148.txt: |
      Ticket 4148
      Opened: 2026-01-23 18:01:02
      Reporter: Priya Kovacs
      Asset: PC-81356

      The second monitor flickers.

      2026-12-02 06:48:30 assigned to desk 4524
      2026-10-11 19:25:06 ordered part 6958
      2026-06-07 10:51:00 assigned to desk 1711
      2026-07-20 07:04:40 checked rack 9531
      2026-09-20 12:15:04 assigned to desk 1872
      2026-10-16 19:18:38 ordered part 8084
      2026-11-15 09:59:16 assigned to desk 9311
    tickets/4149.txt: |
      Ticket 4149
      Opened: 2026-05-11 12:00:31
      Reporter: Mina Tanner
      Asset: PC-62254

      My password expired during my leave.

      2026-09-17 18:59:14 called extension 5358
      2026-03-05 16:53:08 ordered part 3410
      2026-07-26 09:41:29 called extension 5533
      2026-07-07 17:17:23 called extension 9750
      2026-02-24 12:58:43 assigned to desk 7630
      2026-01-12 12:05:22 ordered part 702
      2026-04-28 09:33:24 checked rack 1988
    tickets/4150.txt: |
      Ticket 4150
      Opened: 2026-02-11 14:29:15
      Reporter: Hugo Weiss
      Asset: PC-30659

      My password expired during my leave.

      2026-07-24 19:15:24 ordered part 7043
      2026-11-02 15:06:26 assigned to desk 7337
      2026-02-20 15:22:36 ordered part 8454
      2026-02-19 18:23:40 assigned to desk 6530
      2026-08-04 13:58:32 checked rack 4442
      2026-12-19 10:39:41 checked rack 1155
      2026-05-24 07:01:26 assigned to desk 4501
    tickets/4151.txt: |
      Ticket 4151
      Opened: 2026-08-06 13:06:48
      Reporter: Kira Barros
      Asset: PC-87830

      The printer jams on every second page.

      2026-09-10 18:17:12 checked rack 1528
      2026-06-07 18:41:27 ordered part 6138
      2026-12-08 12:58:43 checked rack 743
      2026-11-05 08:49:45 checked rack 5678
      2026-07-24 18:22:03 checked rack 8426
      2026-05-28 06:53:21 checked rack 1145
      2026-02-27 18:33:22 ordered part 4705
    tickets/4152.txt: |
      Ticket 4152
      Opened: 2026-12-13 14:43:48
      Reporter: Amara Petrov
      Asset: PC-81079

      The second monitor flickers.

      2026-11-07 12:21:32 checked rack 7947
      2026-05-13 10:31:36 ordered part 160
      2026-11-17 15:14:31 called extension 9899
      2026-01-05 11:03:56 called extension 8836
      2026-04-12 14:53:30 assigned to desk 6828
      2026-05-18 18:54:23 checked rack 4512
      2026-02-17 11:21:43 ordered part 8379
    tickets/4153.txt: |
      Ticket 4153
      Opened: 2026-10-03 16:41:49
      Reporter: Chen Castell
      Asset: PC-15384

      The printer jams on every second page.

      2026-03-10 07:53:10 ordered part 7411
      2026-04-14 13:24:35 ordered part 4123
      2026-07-19 13:45:36 assigned to desk 9052
      2026-04-22 14:59:58 called extension 399
      2026-04-13 11:34:39 checked rack 1456
      2026-03-13 12:03:45 called extension 7391
      2026-12-04 07:27:18 assigned to desk 5930
  answer: Thistlewood
  test: |
    import hashlib
    from pathlib import Path
    names = 'tickets/4101.txt tickets/4102.txt tickets/4103.txt tickets/4104.txt tickets/4105.txt tickets/4106.txt tickets/4107.txt tickets/4108.txt tickets/4109.txt tickets/4110.txt tickets/4111.txt tickets/4112.txt tickets/4113.txt tickets/4114.txt tickets/4115.txt tickets/4116.txt tickets/4117.txt tickets/4118.txt tickets/4119.txt tickets/4120.txt tickets/4121.txt tickets/4122.txt tickets/4123.txt tickets/4124.txt tickets/4125.txt tickets/4126.txt tickets/4127.txt tickets/4128.txt tickets/4129.txt tickets/4130.txt tickets/4131.txt tickets/4132.txt tickets/4133.txt tickets/4134.txt tickets/4135.txt tickets/4136.txt tickets/4137.txt tickets/4138.txt tickets/4139.txt tickets/4140.txt tickets/4141.txt tickets/4142.txt tickets/4143.txt tickets/4144.txt tickets/4145.txt tickets/4146.txt tickets/4147.txt tickets/4148.txt tickets/4149.txt tickets/4150.txt tickets/4151.txt tickets/4152.txt tickets/4153.txt'.split()
    lines = [line.rstrip() for name in names for line in Path(name).read_text().splitlines()]
    assert hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:16] == "fda9001e5ba37aa8"
- id: find-question-ja-large-1
  kind: find
  split: unseen
  prompt: 社員番号 E20318 の人の内線番号は何番ですか？番号だけ答えてください。
  files:
    staff.tsv: |
      社員番号	氏名	部署	内線	入社日
      E20001	中村	経理部	4160	2015-12-09
      E20002	小林	開発部	3405	2019-10-22
      E20003	小林	営業部	8568	2006-06-27
      E20004	井上	開発部	5872	2014-10-03
      E20005	小林	営業部	4070	2013-08-18
      E20006	山本	開発部	5858	2019-05-17
      E20007	清水	総務部	8758	2017-09-10
      E20008	中村	経理部	2488	2023-12-05
      E20009	伊藤	営業部	6603	2008-09-02
      E20010	中村	開発部	2914	2009-12-01
      E20011	井上	経理部	7961	2017-10-22
      E20012	松本	営業部	7302	2011-08-18
      E20013	伊藤	経理部	1138	2023-05-11
      E20014	山田	総務部	9626	2025-06-10
      E20015	伊藤	総務部	3457	2009-07-12
      E20016	清水	営業部	7972	2021-02-19
      E20017	木村	開発部	3943	2018-03-17
      E20018	山本	経理部	1628	2016-12-07
      E20019	渡辺	経理部	3722	2019-07-09
      E20020	吉田	開発部	4770	2015-01-06
      E20021	中村	総務部	2033	2019-10-26
      E20022	清水	営業部	9354	2021-10-21
      E20023	田中	営業部	6776	2019-01-11
      E20024	中村	経理部	2652	2005-11-11
      E20025	松本	開発部	8408	2009-09-20
      E20026	田中	営業部	4992	2012-03-23
      E20027	渡辺	開発部	4207	2009-05-14
      E20028	田中	開発部	5553	2024-04-12
      E20029	伊藤	開発部	9902	2012-11-05
      E20030	鈴木	開発部	4447	2021-09-02
      E20031	小林	営業部	6398	2015-08-02
      E20032	松本	営業部	3004	2018-07-11
      E20033	井上	営業部	1488	2018-06-17
      E20034	渡辺	総務部	1015	2022-06-12
      E20035	伊藤	開発部	1865	2010-07-22
      E20036	吉田	経理部	7372	2012-01-14
      E20037	山田	経理部	9882	2012-11-11
      E20038	伊藤	営業部	1751	2007-12-13
      E20039	伊藤	開発部	2329	2012-08-04
      E20040	松本	開発部	5277	2014-06-28
      E20041	木村	営業部	1026	2008-08-10
      E20042	木村	営業部	5299	2014-01-04
      E20043	松本	営業部	9598	2009-02-19
      E20044	井上	経理部	7441	2021-05-02
      E20045	加藤	経理部	2397	2025-01-08
      E20046	高橋	営業部	8495	2006-07-02
      E20047	田中	営業部	4075	2023-03-03
      E20048	鈴木	経理部	5435	2006-07-21
      E20049	中村	開発部	5685	2022-03-20
      E20050	山本	経理部	5804	2017-03-19
      E20051	松本	開発部	5462	2017-11-02
      E20052	松本	総務部	9514	2025-08-22
      E20053	山本	総務部	1860	2009-06-23
      E20054	松本	営業部	3801	2023-12-21
      E20055	中村	経理部	8602	2017-02-19
      E20056	田中	経理部	2618	2015-09-08
      E20057	加藤	経理部	5132	2009-11-12
      E20058	小林	経理部	1023	2007-06-27
      E20059	吉田	総務部	7063	2023-04-01
      E20060	清水	営業部	7452	2021-09-06
      E20061	伊藤	総務部	9431	2024-09-23
      E20062	山田	経理部	2918	2007-12-15
      E20063	加藤	経理部	6485	2016-01-07
      E20064	佐藤	経理部	5541	2010-07-27
      E20065	鈴木	開発部	1262	2015-04-01
      E20066	加藤	開発部	6093	2025-08-14
      E20067	中村	営業部	1510	2009-10-17
      E20068	山田	経理部	5432	2023-03-14
      E20069	伊藤	経理部	1351	2011-08-03
      E20070	山本	経理部	1060	2012-09-13
      E20071	佐藤	営業部	4428	2025-02-11
      E20072	鈴木	総務部	1195	2023-11-14
      E20073	佐藤	総務部	2807	2011-05-12
      E20074	伊藤	営業部	5122	2019-01-17
      E20075	井上	総務部	7820	2014-05-23
      E20076	松本	開発部	8583	2013-08-24
      E20077	木村	営業部	1626	2023-06-21
      E20078	佐藤	営業部	3040	2007-08-28
      E20079	山本	経理部	3319	2007-03-27
      E20080	高橋	開発部	2962	2007-10-15
      E20081	木村	経理部	6122	2019-04-17
      E20082	井上	開発部	6925	2007-05-13
      E20083	山田	営業部	8166	2005-06-17
      E20084	高橋	総務部	1792	2022-08-06
      E20085	小林	営業部	8733	2012-05-14
      E20086	鈴木	開発部	7376	2023-07-27
      E20087	加藤	経理部	9545	2024-05-02
      E20088	山本	総務部	3262	2018-04-22
      E20089	高橋	開発部	7985	2005-03-11
      E20090	田中	開発部	2128	2025-02-19
      E20091	松本	総務部	8346	2005-03-15
      E20092	山田	経理部	4764	2020-02-15
      E20093	木村	開発部	4653	2022-08-28
      E20094	田中	経理部	2815	2023-07-01
      E20095	渡辺	総務部	3122	2017-09-15
      E20096	加藤	経理部	2685	2018-11-21
      E20097	吉田	開発部	2257	2015-10-18
      E20098	高橋	開発部	8582	2020-12-05
      E20099	吉田	営業部	2158	2017-12-28
      E20100	中村	営業部	8645	2010-10-23
      E20101	清水	総務部	1770	2011-05-17
      E20102	清水	総務部	1669	2021-12-07
      E20103	松本	営業部	6673	2008-08-02
      E20104	高橋	総務部	5447	2025-09-12
      E20105	木村	開発部	9048	2006-12-06
      E20106	佐藤	経理部	9443	2015-11-10
      E20107	松本	経理部	4358	2020-05-28
      E20108	吉田	総務部	6670	2022-01-23
      E20109	高橋	経理部	8948	2007-06-08
      E20110	清水	総務部	9836	2021-10-05
      E20111	伊藤	営業部	4155	2015-03-23
      E20112	高橋	開発部	5370	2015-01-02
      E20113	渡辺	開発部	7916	2012-01-27
      E20114	小林	総務部	7605	2012-12-08
      E20115	鈴木	開発部	6511	2011-08-07
      E20116	伊藤	営業部	3300	2009-12-26
      E20117	小林	開発部	9636	2018-01-10
      E20118	清水	経理部	8425	2024-08-16
      E20119	小林	開発部	9191	2015-01-10
      E20120	加藤	営業部	8875	2021-04-17
      E20121	田中	経理部	2901	2020-07-27
      E20122	加藤	経理部	7384	2022-07-26
      E20123	井上	総務部	9576	2014-10-04
      E20124	伊藤	総務部	4590	2023-06-23
      E20125	伊藤	営業部	7742	2010-10-21
      E20126	吉田	経理部	4455	2023-11-25
      E20127	井上	経理部	4142	2007-12-11
      E20128	高橋	営業部	1883	2017-03-05
      E20129	小林	営業部	5264	2010-02-11
      E20130	鈴木	経理部	1786	2017-04-25
      E20131	佐藤	営業部	1116	2025-08-07
      E20132	小林	開発部	4693	2024-06-15
      E20133	清水	経理部	7522	2006-11-09
      E20134	中村	経理部	1922	2018-01-16
      E20135	伊藤	経理部	7124	2015-06-21
      E20136	松本	開発部	9767	2020-06-09
      E20137	山本	経理部	6166	2008-01-12
      E20138	山本	開発部	3126	2022-12-15
      E20139	鈴木	営業部	7754	2015-06-03
      E20140	佐藤	経理部	5210	2017-07-08
      E20141	田中	営業部	5988	2012-09-19
      E20142	渡辺	営業部	1177	2025-02-25
      E20143	小林	開発部	1254	2009-12-26
      E20144	木村	経理部	7265	2024-12-11
      E20145	山本	総務部	2052	2019-04-19
      E20146	渡辺	経理部	8972	2016-05-01
      E20147	中村	開発部	3690	2024-06-25
      E20148	田中	経理部	2026	2012-10-06
      E20149	井上	開発部	5128	2007-01-20
      E20150	中村	経理部	6919	2014-11-16
      E20151	山田	総務部	8681	2007-03-07
      E20152	伊藤	経理部	3216	2013-09-08
      E20153	山本	営業部	5302	2011-10-07
      E20154	鈴木	開発部	9753	2015-08-11
      E20155	木村	経理部	9363	2011-03-14
      E20156	松本	総務部	9322	2023-02-16
      E20157	井上	経理部	2910	2006-11-15
      E20158	鈴木	営業部	6175	2005-10-18
      E20159	松本	営業部	8163	2015-06-12
      E20160	佐藤	経理部	1504	2015-04-13
      E20161	山田	営業部	8087	2020-09-24
      E20162	小林	総務部	7569	2007-06-25
      E20163	井上	経理部	3437	2019-03-24
      E20164	佐藤	営業部	9474	2017-08-05
      E20165	山本	経理部	6478	2018-01-21
      E20166	井上	開発部	4032	2015-02-04
      E20167	佐藤	開発部	5492	2019-07-25
      E20168	小林	総務部	3741	2015-07-12
      E20169	吉田	総務部	7275	2007-04-20
      E20170	渡辺	開発部	7215	2013-08-04
      E20171	吉田	経理部	4099	2020-06-22
      E20172	中村	営業部	8860	2012-10-04
      E20173	山本	経理部	7136	2014-11-19
      E20174	山本	経理部	9979	2024-09-21
      E20175	清水	営業部	4509	2005-03-10
      E20176	渡辺	総務部	6266	2019-03-20
      E20177	小林	総務部	2351	2018-01-24
      E20178	清水	開発部	9904	2009-07-24
      E20179	小林	経理部	9103	2015-06-22
      E20180	渡辺	経理部	4515	2006-07-10
      E20181	高橋	総務部	4114	2009-12-02
      E20182	山田	営業部	3662	2014-02-21
      E20183	松本	開発部	4217	2009-02-15
      E20184	山本	開発部	6766	2015-07-02
      E20185	山本	開発部	7450	2005-06-14
      E20186	高橋	営業部	2287	2011-09-09
      E20187	松本	開発部	5867	2022-02-15
      E20188	木村	営業部	8293	2013-03-07
      E20189	中村	開発部	8943	2022-12-28
      E20190	清水	総務部	9777	2020-01-07
      E20191	吉田	開発部	2072	2022-02-02
      E20192	田中	開発部	1646	2022-03-21
      E20193	井上	開発部	9391	2024-03-08
      E20194	伊藤	総務部	6592	2023-06-14
      E20195	山本	開発部	4913	2009-04-28
      E20196	小林	開発部	2560	2017-11-07
      E20197	小林	開発部	6648	2007-07-03
      E20198	高橋	総務部	2109	2016-05-07
      E20199	木村	営業部	4792	2013-03-20
      E20200	佐藤	経理部	9433	2020-11-23
      E20201	鈴木	経理部	7610	2022-06-21
      E20202	鈴木	総務部	9112	2005-11-19
      E20203	吉田	経理部	5086	2018-06-18
      E20204	小林	営業部	6723	2024-03-26
      E20205	山田	開発部	5656	2012-05-19
      E20206	井上	開発部	1834	2005-02-19
      E20207	井上	営業部	3427	2013-02-27
      E20208	井上	経理部	7427	2017-02-21
      E20209	佐藤	営業部	7182	2022-07-01
      E20210	中村	開発部	9714	2009-03-27
      E20211	伊藤	総務部	7780	2015-08-11
      E20212	小林	経理部	3080	2012-10-16
      E20213	渡辺	営業部	6581	2005-02-20
      E20214	伊藤	経理部	7967	2020-04-25
      E20215	木村	総務部	2075	2025-10-27
      E20216	高橋	総務部	1081	2010-08-22
      E20217	鈴木	開発部	5211	2005-05-23
      E20218	山本	営業部	9038	2010-01-24
      E20219	加藤	営業部	8977	2021-01-14
      E20220	渡辺	経理部	6113	2010-05-09
      E20221	松本	開発部	2898	2023-03-03
      E20222	高橋	総務部	9603	2005-11-05
      E20223	高橋	営業部	9540	2013-04-18
      E20224	小林	経理部	9231	2022-03-09
      E20225	松本	開発部	5081	2013-11-02
      E20226	高橋	営業部	5390	2011-06-14
      E20227	佐藤	開発部	6502	2007-07-04
      E20228	吉田	経理部	8499	2023-09-22
      E20229	小林	経理部	1553	2020-01-12
      E20230	小林	営業部	5840	2017-05-05
      E20231	高橋	営業部	6795	2019-08-25
      E20232	渡辺	経理部	1328	2014-11-21
      E20233	伊藤	開発部	4999	2019-10-16
      E20234	山田	開発部	8353	2013-08-28
      E20235	佐藤	開発部	9833	2016-01-22
      E20236	伊藤	開発部	9641	2008-12-28
      E20237	清水	経理部	8761	2017-03-21
      E20238	鈴木	営業部	5921	2008-02-28
      E20239	小林	総務部	9726	2008-09-03
      E20240	田中	営業部	7188	2009-01-18
      E20241	松本	営業部	7683	2006-08-07
      E20242	清水	総務部	6481	2022-12-17
      E20243	田中	総務部	5261	2015-03-15
      E20244	中村	営業部	9274	2016-09-12
      E20245	吉田	営業部	2137	2006-11-23
      E20246	吉田	経理部	7678	2024-01-09
      E20247	高橋	経理部	6608	2014-07-14
      E20248	井上	経理部	9209	2020-09-10
      E20249	佐藤	経理部	5124	2019-05-28
      E20250	松本	営業部	1625	2008-04-07
      E20251	高橋	総務部	2484	2016-02-07
      E20252	加藤	開発部	8520	2009-05-26
      E20253	鈴木	営業部	1783	2025-09-14
      E20254	渡辺	開発部	4761	2005-09-23
      E20255	高橋	開発部	7089	2007-12-19
      E20256	木村	総務部	5244	2008-05-04
      E20257	井上	営業部	4722	2011-03-07
      E20258	加藤	経理部	9127	2023-01-26
      E20259	田中	開発部	3128	2016-03-15
      E20260	田中	経理部	9328	2006-10-14
      E20261	加藤	開発部	8703	2009-07-06
      E20262	加藤	経理部	4316	2007-05-21
      E20263	吉田	経理部	8265	2019-02-15
      E20264	吉田	営業部	5730	2023-09-28
      E20265	山本	経理部	5753	2012-02-26
      E20266	木村	営業部	7004	2022-12-14
      E20267	井上	開発部	1863	2010-04-01
      E20268	山田	開発部	4449	2023-07-13
      E20269	松本	営業部	6826	2006-03-13
      E20270	渡辺	営業部	3582	2013-12-16
      E20271	鈴木	経理部	9430	2016-11-17
      E20272	小林	総務部	8448	2016-11-16
      E20273	加藤	総務部	5157	2019-09-26
      E20274	松本	開発部	2761	2021-11-12
      E20275	鈴木	総務部	8535	2016-02-14
      E20276	吉田	開発部	1219	2012-06-08
      E20277	田中	経理部	2216	2018-10-20
      E20278	中村	総務部	7618	2005-09-16
      E20279	井上	総務部	1836	2020-10-17
      E20280	渡辺	総務部	8868	2024-07-25
      E20281	鈴木	総務部	2574	2019-11-17
      E20282	加藤	総務部	7783	2007-05-24
      E20283	木村	営業部	2729	2015-06-10
      E20284	中村	経理部	4067	2013-05-12
      E20285	佐藤	経理部	7142	2017-05-02
      E20286	佐藤	営業部	1318	2008-11-24
      E20287	吉田	経理部	3135	2024-01-21
      E20288	吉田	営業部	6452	2007-11-24
      E20289	鈴木	総務部	6793	2023-12-24
      E20290	松本	総務部	8592	2012-08-16
      E20291	高橋	開発部	2616	2017-07-28
      E20292	吉田	営業部	6731	2019-10-10
      E20293	佐藤	開発部	6547	2009-06-23
      E20294	佐藤	営業部	4862	2014-02-11
      E20295	木村	総務部	2040	2011-11-19
      E20296	吉田	営業部	4921	2021-01-13
      E20297	渡辺	総務部	3448	2006-10-21
      E20298	吉田	経理部	9981	2015-10-12
      E20299	山本	営業部	7199	2010-05-28
      E20300	渡辺	総務部	1684	2016-06-20
      E20301	木村	経理部	8274	2023-04-21
      E20302	松本	総務部	4612	2011-06-20
      E20303	田中	総務部	8990	2008-11-24
      E20304	山田	総務部	3370	2011-01-04
      E20305	高橋	総務部	1239	2025-11-27
      E20306	中村	経理部	9577	2021-07-24
      E20307	小林	総務部	6142	2025-03-06
      E20308	木村	経理部	9594	2022-12-10
      E20309	山本	営業部	5413	2011-04-07
      E20310	小林	経理部	8735	2018-12-17
      E20311	松本	総務部	7551	2007-02-23
      E20312	小林	開発部	9705	2012-06-12
      E20313	山田	営業部	9326	2025-02-22
      E20314	田中	総務部	2302	2020-03-08
      E20315	中村	経理部	3882	2013-02-04
      E20316	井上	営業部	4633	2024-12-28
      E20317	山本	経理部	4575	2010-01-18
      E20318	小林	総務部	8407	2013-01-17
      E20319	中村	総務部	1325	2016-05-25
      E20320	井上	経理部	5346	2017-02-25
      E20321	鈴木	総務部	4138	2015-11-01
      E20322	清水	営業部	9082	2011-11-04
      E20323	田中	開発部	5773	2006-04-09
      E20324	山本	開発部	1225	2025-02-23
      E20325	松本	営業部	7721	2017-09-28
      E20326	渡辺	営業部	8727	2006-08-08
      E20327	小林	経理部	5686	2012-02-23
      E20328	井上	営業部	2125	2011-12-26
      E20329	井上	開発部	8843	2005-06-22
      E20330	加藤	開発部	2304	2013-01-21
      E20331	木村	営業部	9713	2014-09-23
      E20332	吉田	営業部	5156	2006-05-20
      E20333	渡辺	総務部	3394	2021-05-01
      E20334	吉田	営業部	2573	2018-10-09
      E20335	佐藤	営業部	7353	2013-11-28
      E20336	山本	総務部	5476	2005-12-28
      E20337	松本	総務部	8708	2015-03-24
      E20338	清水	開発部	3734	2014-04-04
      E20339	伊藤	経理部	9801	2006-06-15
      E20340	井上	営業部	3337	2012-03-24
      E20341	中村	営業部	8022	2019-06-21
      E20342	鈴木	経理部	9035	2010-07-22
      E20343	清水	営業部	1742	2019-01-28
      E20344	加藤	経理部	7654	2020-02-24
      E20345	松本	開発部	6314	2019-10-17
      E20346	木村	開発部	8402	2021-04-15
      E20347	佐藤	営業部	1381	2025-08-01
      E20348	鈴木	経理部	5540	2024-06-20
      E20349	木村	営業部	1267	2025-08-19
      E20350	田中	営業部	2909	2017-12-06
      E20351	清水	総務部	1337	2021-01-23
      E20352	小林	営業部	1152	2010-08-14
      E20353	松本	開発部	8384	2007-09-08
      E20354	佐藤	経理部	1214	2021-05-22
      E20355	木村	経理部	5037	2016-01-04
      E20356	中村	営業部	7382	2022-09-28
      E20357	山本	経理部	8791	2023-11-17
      E20358	伊藤	営業部	6158	2012-05-07
      E20359	田中	営業部	5381	2017-07-24
      E20360	山田	営業部	2512	2008-02-11
      E20361	小林	開発部	9762	2006-08-08
      E20362	小林	開発部	8458	2018-01-19
      E20363	加藤	総務部	1809	2008-08-01
      E20364	中村	営業部	7386	2020-06-07
      E20365	松本	営業部	5307	2014-09-25
      E20366	鈴木	開発部	8590	2018-09-27
      E20367	小林	営業部	5082	2021-09-02
      E20368	伊藤	経理部	2444	2024-05-14
      E20369	清水	開発部	3853	2025-07-28
      E20370	佐藤	開発部	2497	2017-07-04
      E20371	佐藤	営業部	5916	2022-11-09
      E20372	渡辺	総務部	8017	2016-06-20
      E20373	鈴木	開発部	3464	2015-11-14
      E20374	田中	開発部	7425	2013-11-05
      E20375	伊藤	経理部	8135	2024-09-07
      E20376	渡辺	開発部	6924	2008-07-17
      E20377	小林	開発部	2705	2014-03-09
      E20378	高橋	経理部	3188	2014-05-21
      E20379	佐藤	営業部	9928	2016-08-24
      E20380	小林	営業部	6948	2022-04-05
      E20381	山本	経理部	5849	2018-02-04
      E20382	高橋	経理部	7973	2015-11-05
      E20383	田中	営業部	9004	2011-12-26
      E20384	吉田	開発部	3208	2024-02-22
      E20385	山田	営業部	4301	2023-10-07
      E20386	小林	開発部	4852	2025-11-07
      E20387	木村	経理部	5992	2014-08-04
      E20388	伊藤	経理部	9939	2013-11-21
      E20389	井上	総務部	4638	2009-11-27
      E20390	佐藤	総務部	2346	2016-10-25
      E20391	田中	経理部	3318	2017-04-05
      E20392	吉田	開発部	4323	2015-12-18
      E20393	伊藤	開発部	3112	2019-06-19
      E20394	田中	営業部	1606	2015-07-10
      E20395	小林	経理部	5894	2019-05-25
      E20396	小林	経理部	2958	2014-03-13
      E20397	伊藤	開発部	1743	2024-03-02
      E20398	木村	総務部	4925	2025-05-09
      E20399	加藤	開発部	4402	2021-10-21
      E20400	山田	経理部	9893	2009-06-07
      E20401	伊藤	経理部	1552	2024-08-15
      E20402	佐藤	経理部	7699	2018-10-18
      E20403	鈴木	開発部	1647	2025-12-07
      E20404	田中	総務部	8258	2020-11-21
      E20405	渡辺	総務部	6800	2019-11-08
      E20406	吉田	総務部	1858	2024-01-17
      E20407	山田	営業部	6496	2025-03-19
      E20408	山田	開発部	4588	2020-08-13
      E20409	清水	総務部	9287	2020-09-28
      E20410	松本	総務部	7965	2014-08-22
      E20411	山本	総務部	2225	2008-12-26
      E20412	清水	営業部	9990	2016-03-02
      E20413	佐藤	開発部	1807	2015-10-17
      E20414	山田	経理部	1850	2020-08-18
      E20415	佐藤	総務部	7814	2021-07-12
      E20416	山田	営業部	1406	2014-02-02
      E20417	佐藤	営業部	3011	2020-06-01
      E20418	田中	営業部	7518	2015-04-03
      E20419	小林	営業部	3656	2014-02-25
      E20420	清水	営業部	2414	2023-04-26
      E20421	木村	経理部	3254	2005-07-28
      E20422	吉田	経理部	8275	2011-11-01
      E20423	木村	営業部	3708	2019-05-17
      E20424	小林	総務部	6288	2013-02-07
      E20425	清水	総務部	7520	2007-05-23
      E20426	高橋	営業部	3909	2007-08-11
      E20427	伊藤	総務部	4083	2014-02-28
      E20428	田中	総務部	1657	2012-02-27
      E20429	鈴木	総務部	8593	2025-06-08
      E20430	山田	開発部	5997	2008-09-02
      E20431	山田	総務部	7487	2006-01-26
      E20432	山本	経理部	9685	2007-08-11
      E20433	吉田	総務部	6188	2010-09-03
      E20434	佐藤	営業部	6756	2006-02-01
      E20435	木村	経理部	5460	2008-10-19
      E20436	中村	総務部	1256	2009-07-28
      E20437	田中	総務部	6278	2021-04-26
      E20438	小林	経理部	4953	2006-02-11
      E20439	伊藤	開発部	5561	2016-05-08
      E20440	木村	経理部	1192	2017-02-08
      E20441	鈴木	営業部	9438	2013-07-06
      E20442	渡辺	総務部	9188	2011-11-08
      E20443	小林	開発部	8656	2007-05-28
      E20444	木村	開発部	4220	2020-07-16
      E20445	伊藤	総務部	1803	2013-05-28
      E20446	中村	総務部	3892	2021-07-18
      E20447	井上	営業部	9202	2018-01-11
      E20448	井上	開発部	2698	2008-12-14
      E20449	吉田	営業部	3042	2011-10-03
      E20450	山田	経理部	8871	2022-03-01
      E20451	吉田	総務部	1560	2017-09-28
      E20452	佐藤	経理部	7039	2015-08-03
      E20453	小林	営業部	2073	2008-02-13
      E20454	加藤	開発部	5410	2022-09-26
      E20455	田中	営業部	7365	2012-12-19
      E20456	渡辺	経理部	7553	2023-08-01
      E20457	中村	開発部	1609	2014-10-05
      E20458	木村	総務部	6016	2021-02-25
      E20459	渡辺	経理部	3276	2014-01-15
      E20460	高橋	総務部	1861	2010-01-26
      E20461	木村	経理部	2779	2015-10-07
      E20462	伊藤	総務部	4406	2024-04-14
      E20463	松本	総務部	5979	2012-08-28
      E20464	伊藤	開発部	1171	2015-02-01
      E20465	吉田	経理部	9810	2016-12-24
      E20466	山本	開発部	2876	2022-04-05
      E20467	小林	営業部	6145	2015-12-13
      E20468	小林	営業部	6138	2016-03-17
      E20469	松本	営業部	6831	2012-04-14
      E20470	松本	開発部	8050	2013-02-04
      E20471	小林	総務部	4434	2007-12-07
      E20472	山本	開発部	9616	2009-05-14
      E20473	松本	総務部	8243	2013-06-23
      E20474	木村	総務部	3673	2014-06-10
      E20475	小林	開発部	4537	2014-11-27
      E20476	渡辺	総務部	1558	2011-12-01
      E20477	高橋	営業部	8725	2014-06-04
      E20478	中村	営業部	9256	2025-10-01
      E20479	小林	総務部	7279	2012-10-23
      E20480	清水	営業部	8777	2025-04-07
  answer: '8407'
  test: |
    import hashlib
    from pathlib import Path
    names = 'staff.tsv'.split()
    lines = [line.rstrip() for name in names for line in Path(name).read_text().splitlines()]
    assert hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:16] == "aca57661068e14f6"
- id: count-order-en-small-1
  kind: count
  split: unseen
  prompt: Count the items on my packing list that are not ticked off yet. Reply with the number only.
  files:
    packing.md: |
      # Packing list

      ## Clothes
      - [x] rain jacket
      - [ ] wool socks
      - [ ] gloves
      - [x] boots

      ## Gear
      - [ ] head torch
      - [x] tent
      - [ ] stove
      - [ ] water filter

      ## Papers
      - [x] passport
      - [ ] train tickets
      - [ ] permit
  answer: '7'
  after:
    packing.md: |
      # Packing list

      ## Clothes
      - [x] rain jacket
      - [ ] wool socks
      - [ ] gloves
      - [x] boots

      ## Gear
      - [ ] head torch
      - [x] tent
      - [ ] stove
      - [ ] water filter

      ## Papers
      - [x] passport
      - [ ] train tickets
      - [ ] permit
- id: count-statement-ja-small-1
  kind: count
  split: unseen
  prompt: 経費の一覧のうち、交通費だけの合計金額が必要です。回答は数字だけで結構です。
  files:
    keihi.csv: |
      日付,区分,金額
      4/2,交通費,1280
      4/3,会議費,3600
      4/9,交通費,940
      4/12,消耗品費,2150
      4/18,交通費,13870
      4/25,会議費,4800
  answer: '16090'
  after:
    keihi.csv: |
      日付,区分,金額
      4/2,交通費,1280
      4/3,会議費,3600
      4/9,交通費,940
      4/12,消耗品費,2150
      4/18,交通費,13870
      4/25,会議費,4800
- id: count-question-en-large-1
  kind: count
  split: unseen
  prompt: How many ERROR entries are there in the worker log? Just the number.
  files:
    logs/worker.log: |
      2026-09-14 06:00:00 ERROR worker-4 job=96800 took=2412ms
      2026-09-14 06:01:37 WARN worker-6 job=53727 took=2095ms
      2026-09-14 06:03:14 ERROR worker-8 job=17603 took=140ms
      2026-09-14 06:04:51 ERROR worker-7 job=76990 took=1502ms
      2026-09-14 06:06:28 INFO worker-8 job=37404 took=2280ms
      2026-09-14 06:08:05 ERROR worker-6 job=58341 took=2284ms
      2026-09-14 06:09:42 INFO worker-7 job=56573 took=3329ms
      2026-09-14 06:11:19 INFO worker-6 job=77709 took=1858ms
      2026-09-14 06:12:56 INFO worker-6 job=91552 took=199ms
      2026-09-14 06:14:33 INFO worker-8 job=88849 took=2814ms
      2026-09-14 06:16:10 WARN worker-5 job=89720 took=3248ms
      2026-09-14 06:17:47 INFO worker-6 job=96143 took=2997ms
      2026-09-14 06:19:24 INFO worker-6 job=31818 took=1706ms
      2026-09-14 06:21:01 INFO worker-6 job=41364 took=2014ms
      2026-09-14 06:22:38 INFO worker-7 job=15888 took=1807ms
      2026-09-14 06:24:15 INFO worker-3 job=87992 took=3795ms
      2026-09-14 06:25:52 INFO worker-8 job=70273 took=38ms
      2026-09-14 06:27:29 INFO worker-3 job=38996 took=945ms
      2026-09-14 06:29:06 ERROR worker-8 job=92513 took=3298ms
      2026-09-14 06:30:43 INFO worker-2 job=16986 took=3539ms
      2026-09-14 06:32:20 INFO worker-7 job=65087 took=2211ms
      2026-09-14 06:33:57 WARN worker-3 job=93675 took=3163ms
      2026-09-14 06:35:34 INFO worker-4 job=44330 took=946ms
      2026-09-14 06:37:11 INFO worker-6 job=79856 took=63ms
      2026-09-14 06:38:48 INFO worker-7 job=50353 took=1831ms
      2026-09-14 06:40:25 INFO worker-5 job=18275 took=3949ms
      2026-09-14 06:42:02 INFO worker-3 job=49016 took=640ms
      2026-09-14 06:43:39 INFO worker-3 job=97511 took=2725ms
      2026-09-14 06:45:16 INFO worker-8 job=11419 took=1211ms
      2026-09-14 06:46:53 INFO worker-8 job=90759 took=2860ms
      2026-09-14 06:48:30 INFO worker-5 job=16348 took=2042ms
      2026-09-14 06:50:07 INFO worker-3 job=68043 took=314ms
      2026-09-14 06:51:44 INFO worker-8 job=44287 took=3569ms
      2026-09-14 06:53:21 INFO worker-8 job=12544 took=3877ms
      2026-09-14 06:54:58 WARN worker-6 job=54162 took=987ms
      2026-09-14 06:56:35 INFO worker-2 job=31208 took=2018ms
      2026-09-14 06:58:12 INFO worker-3 job=36162 took=1062ms
      2026-09-14 06:59:49 ERROR worker-2 job=86420 took=3393ms
      2026-09-14 07:01:26 WARN worker-3 job=35534 took=2739ms
      2026-09-14 07:03:03 INFO worker-3 job=57182 took=3934ms
      2026-09-14 07:04:40 INFO worker-5 job=52952 took=2306ms
      2026-09-14 07:06:17 INFO worker-5 job=79241 took=2373ms
      2026-09-14 07:07:54 WARN worker-6 job=64570 took=2576ms
      2026-09-14 07:09:31 ERROR worker-5 job=88354 took=3651ms
      2026-09-14 07:11:08 INFO worker-1 job=29452 took=271ms
      2026-09-14 07:12:45 INFO worker-8 job=13890 took=122ms
      2026-09-14 07:14:22 INFO worker-3 job=41134 took=1232ms
      2026-09-14 07:15:59 INFO worker-8 job=30829 took=1906ms
      2026-09-14 07:17:36 INFO worker-5 job=85136 took=1591ms
      2026-09-14 07:19:13 WARN worker-8 job=17150 took=2317ms
      2026-09-14 07:20:50 INFO worker-1 job=73586 took=3207ms
      2026-09-14 07:22:27 INFO worker-7 job=87211 took=3646ms
      2026-09-14 07:24:04 INFO worker-1 job=69693 took=1046ms
      2026-09-14 07:25:41 INFO worker-8 job=70479 took=91ms
      2026-09-14 07:27:18 INFO worker-8 job=18480 took=611ms
      2026-09-14 07:28:55 WARN worker-3 job=14488 took=3496ms
      2026-09-14 07:30:32 INFO worker-6 job=24323 took=2495ms
      2026-09-14 07:32:09 INFO worker-1 job=66980 took=230ms
      2026-09-14 07:33:46 INFO worker-5 job=77435 took=3876ms
      2026-09-14 07:35:23 INFO worker-2 job=96211 took=3741ms
      2026-09-14 07:37:00 WARN worker-4 job=92137 took=2656ms
      2026-09-14 07:38:37 WARN worker-6 job=74292 took=1597ms
      2026-09-14 07:40:14 INFO worker-6 job=35150 took=1948ms
      2026-09-14 07:41:51 ERROR worker-8 job=53881 took=586ms
      2026-09-14 07:43:28 INFO worker-1 job=91320 took=1575ms
      2026-09-14 07:45:05 ERROR worker-8 job=48232 took=442ms
      2026-09-14 07:46:42 WARN worker-1 job=51901 took=341ms
      2026-09-14 07:48:19 INFO worker-7 job=22310 took=3927ms
      2026-09-14 07:49:56 INFO worker-6 job=97900 took=1039ms
      2026-09-14 07:51:33 INFO worker-2 job=95586 took=1468ms
      2026-09-14 07:53:10 INFO worker-5 job=90244 took=2691ms
      2026-09-14 07:54:47 INFO worker-8 job=51797 took=504ms
      2026-09-14 07:56:24 INFO worker-5 job=84543 took=2958ms
      2026-09-14 07:58:01 ERROR worker-7 job=53098 took=2609ms
      2026-09-14 07:59:38 INFO worker-8 job=45426 took=229ms
      2026-09-14 08:01:15 INFO worker-3 job=99008 took=3585ms
      2026-09-14 08:02:52 INFO worker-3 job=45416 took=2323ms
      2026-09-14 08:04:29 INFO worker-4 job=69035 took=3818ms
      2026-09-14 08:06:06 WARN worker-5 job=78843 took=3410ms
      2026-09-14 08:07:43 INFO worker-2 job=20290 took=3813ms
      2026-09-14 08:09:20 INFO worker-1 job=10901 took=3276ms
      2026-09-14 08:10:57 INFO worker-8 job=21888 took=1025ms
      2026-09-14 08:12:34 INFO worker-4 job=81625 took=633ms
      2026-09-14 08:14:11 INFO worker-8 job=22234 took=3071ms
      2026-09-14 08:15:48 INFO worker-6 job=97932 took=293ms
      2026-09-14 08:17:25 INFO worker-6 job=29769 took=3703ms
      2026-09-14 08:19:02 INFO worker-1 job=22525 took=1145ms
      2026-09-14 08:20:39 INFO worker-7 job=21097 took=2123ms
      2026-09-14 08:22:16 WARN worker-1 job=76523 took=1979ms
      2026-09-14 08:23:53 ERROR worker-5 job=53479 took=2018ms
      2026-09-14 08:25:30 INFO worker-2 job=91612 took=239ms
      2026-09-14 08:27:07 INFO worker-3 job=31057 took=2993ms
      2026-09-14 08:28:44 INFO worker-7 job=23088 took=2654ms
      2026-09-14 08:30:21 INFO worker-4 job=28855 took=519ms
      2026-09-14 08:31:58 WARN worker-6 job=74302 took=2425ms
      2026-09-14 08:33:35 INFO worker-3 job=86414 took=772ms
      2026-09-14 08:35:12 INFO worker-5 job=36471 took=16ms
      2026-09-14 08:36:49 INFO worker-4 job=99680 took=3866ms
      2026-09-14 08:38:26 INFO worker-7 job=95693 took=3527ms
      2026-09-14 08:40:03 INFO worker-2 job=30204 took=923ms
      2026-09-14 08:41:40 WARN worker-2 job=40626 took=615ms
      2026-09-14 08:43:17 INFO worker-8 job=39004 took=2377ms
      2026-09-14 08:44:54 INFO worker-6 job=10867 took=3359ms
      2026-09-14 08:46:31 WARN worker-3 job=77618 took=3010ms
      2026-09-14 08:48:08 INFO worker-3 job=63554 took=3841ms
      2026-09-14 08:49:45 INFO worker-1 job=69492 took=254ms
      2026-09-14 08:51:22 ERROR worker-4 job=69421 took=1281ms
      2026-09-14 08:52:59 INFO worker-1 job=97977 took=1003ms
      2026-09-14 08:54:36 ERROR worker-5 job=87740 took=2678ms
      2026-09-14 08:56:13 INFO worker-8 job=16681 took=1655ms
      2026-09-14 08:57:50 INFO worker-8 job=45471 took=2774ms
      2026-09-14 08:59:27 ERROR worker-4 job=49500 took=430ms
      2026-09-14 09:01:04 INFO worker-5 job=66734 took=3213ms
      2026-09-14 09:02:41 WARN worker-5 job=69725 took=3880ms
      2026-09-14 09:04:18 INFO worker-2 job=82599 took=3066ms
      2026-09-14 09:05:55 WARN worker-5 job=37133 took=3538ms
      2026-09-14 09:07:32 INFO worker-8 job=56163 took=2283ms
      2026-09-14 09:09:09 INFO worker-1 job=48572 took=2973ms
      2026-09-14 09:10:46 WARN worker-6 job=54103 took=383ms
      2026-09-14 09:12:23 WARN worker-1 job=66008 took=2883ms
      2026-09-14 09:14:00 INFO worker-5 job=76396 took=374ms
      2026-09-14 09:15:37 INFO worker-8 job=19567 took=2546ms
      2026-09-14 09:17:14 INFO worker-1 job=70955 took=3712ms
      2026-09-14 09:18:51 INFO worker-6 job=13613 took=3550ms
      2026-09-14 09:20:28 INFO worker-7 job=94405 took=2451ms
      2026-09-14 09:22:05 INFO worker-6 job=93407 took=2233ms
      2026-09-14 09:23:42 INFO worker-6 job=41681 took=1456ms
      2026-09-14 09:25:19 INFO worker-8 job=90256 took=1466ms
      2026-09-14 09:26:56 INFO worker-6 job=13283 took=51ms
      2026-09-14 09:28:33 INFO worker-4 job=80688 took=2542ms
      2026-09-14 09:30:10 INFO worker-3 job=55531 took=1825ms
      2026-09-14 09:31:47 INFO worker-1 job=82881 took=707ms
      2026-09-14 09:33:24 INFO worker-5 job=13311 took=2176ms
      2026-09-14 09:35:01 ERROR worker-4 job=56111 took=1101ms
      2026-09-14 09:36:38 INFO worker-2 job=18479 took=2455ms
      2026-09-14 09:38:15 INFO worker-1 job=87876 took=980ms
      2026-09-14 09:39:52 INFO worker-6 job=95472 took=1327ms
      2026-09-14 09:41:29 INFO worker-2 job=39195 took=3439ms
      2026-09-14 09:43:06 INFO worker-2 job=81781 took=1163ms
      2026-09-14 09:44:43 INFO worker-4 job=51635 took=1276ms
      2026-09-14 09:46:20 INFO worker-6 job=56985 took=3783ms
      2026-09-14 09:47:57 WARN worker-8 job=12709 took=3464ms
      2026-09-14 09:49:34 INFO worker-4 job=68266 took=214ms
      2026-09-14 09:51:11 INFO worker-3 job=59468 took=524ms
      2026-09-14 09:52:48 INFO worker-3 job=35544 took=917ms
      2026-09-14 09:54:25 INFO worker-1 job=74549 took=3111ms
      2026-09-14 09:56:02 ERROR worker-4 job=38342 took=3608ms
      2026-09-14 09:57:39 INFO worker-6 job=80958 took=1857ms
      2026-09-14 09:59:16 INFO worker-4 job=73386 took=1400ms
      2026-09-14 10:00:53 WARN worker-1 job=92141 took=2377ms
      2026-09-14 10:02:30 INFO worker-7 job=19181 took=2452ms
      2026-09-14 10:04:07 INFO worker-2 job=15724 took=3100ms
      2026-09-14 10:05:44 INFO worker-8 job=92588 took=1569ms
      2026-09-14 10:07:21 INFO worker-3 job=26409 took=1857ms
      2026-09-14 10:08:58 INFO worker-5 job=44120 took=3302ms
      2026-09-14 10:10:35 ERROR worker-8 job=97246 took=1653ms
      2026-09-14 10:12:12 WARN worker-4 job=36597 took=1957ms
      2026-09-14 10:13:49 INFO worker-8 job=25678 took=374ms
      2026-09-14 10:15:26 ERROR worker-4 job=11540 took=3157ms
      2026-09-14 10:17:03 INFO worker-8 job=85520 took=3559ms
      2026-09-14 10:18:40 ERROR worker-2 job=72806 took=262ms
      2026-09-14 10:20:17 INFO worker-8 job=52331 took=2721ms
      2026-09-14 10:21:54 INFO worker-3 job=13221 took=1119ms
      2026-09-14 10:23:31 WARN worker-8 job=95770 took=577ms
      2026-09-14 10:25:08 INFO worker-3 job=44377 took=2356ms
      2026-09-14 10:26:45 INFO worker-8 job=29508 took=1450ms
      2026-09-14 10:28:22 INFO worker-1 job=64203 took=1116ms
      2026-09-14 10:29:59 INFO worker-3 job=80009 took=3399ms
      2026-09-14 10:31:36 INFO worker-2 job=75608 took=1263ms
      2026-09-14 10:33:13 INFO worker-2 job=77372 took=2141ms
      2026-09-14 10:34:50 INFO worker-1 job=25831 took=2563ms
      2026-09-14 10:36:27 INFO worker-7 job=23242 took=2404ms
      2026-09-14 10:38:04 WARN worker-3 job=30009 took=580ms
      2026-09-14 10:39:41 WARN worker-2 job=92497 took=2212ms
      2026-09-14 10:41:18 ERROR worker-8 job=52751 took=1970ms
      2026-09-14 10:42:55 INFO worker-5 job=62754 took=3466ms
      2026-09-14 10:44:32 WARN worker-2 job=56648 took=362ms
      2026-09-14 10:46:09 WARN worker-7 job=56553 took=1810ms
      2026-09-14 10:47:46 WARN worker-7 job=42021 took=429ms
      2026-09-14 10:49:23 INFO worker-7 job=79038 took=3208ms
      2026-09-14 10:51:00 WARN worker-7 job=82078 took=1229ms
      2026-09-14 10:52:37 WARN worker-3 job=61245 took=2420ms
      2026-09-14 10:54:14 INFO worker-5 job=66046 took=3626ms
      2026-09-14 10:55:51 WARN worker-4 job=24942 took=2821ms
      2026-09-14 10:57:28 INFO worker-6 job=18183 took=431ms
      2026-09-14 10:59:05 INFO worker-8 job=66480 took=3859ms
      2026-09-14 11:00:42 INFO worker-6 job=70166 took=2727ms
      2026-09-14 11:02:19 INFO worker-7 job=61657 took=3801ms
      2026-09-14 11:03:56 INFO worker-6 job=70289 took=1327ms
      2026-09-14 11:05:33 INFO worker-4 job=62747 took=2298ms
      2026-09-14 11:07:10 INFO worker-1 job=69508 took=3432ms
      2026-09-14 11:08:47 WARN worker-8 job=37029 took=2951ms
      2026-09-14 11:10:24 INFO worker-4 job=88465 took=3982ms
      2026-09-14 11:12:01 INFO worker-2 job=65219 took=2320ms
      2026-09-14 11:13:38 INFO worker-5 job=67641 took=3845ms
      2026-09-14 11:15:15 ERROR worker-6 job=91979 took=238ms
      2026-09-14 11:16:52 INFO worker-3 job=29854 took=3083ms
      2026-09-14 11:18:29 INFO worker-5 job=80815 took=3962ms
      2026-09-14 11:20:06 INFO worker-5 job=72764 took=3033ms
      2026-09-14 11:21:43 INFO worker-5 job=87616 took=2577ms
      2026-09-14 11:23:20 INFO worker-4 job=98966 took=1663ms
      2026-09-14 11:24:57 WARN worker-8 job=23096 took=144ms
      2026-09-14 11:26:34 INFO worker-1 job=27381 took=191ms
      2026-09-14 11:28:11 INFO worker-7 job=33405 took=1151ms
      2026-09-14 11:29:48 INFO worker-3 job=77889 took=2877ms
      2026-09-14 11:31:25 INFO worker-6 job=91549 took=1411ms
      2026-09-14 11:33:02 WARN worker-6 job=31203 took=2326ms
      2026-09-14 11:34:39 ERROR worker-1 job=94277 took=3420ms
      2026-09-14 11:36:16 ERROR worker-7 job=53913 took=329ms
      2026-09-14 11:37:53 INFO worker-8 job=39477 took=1151ms
      2026-09-14 11:39:30 INFO worker-8 job=59425 took=2968ms
      2026-09-14 11:41:07 WARN worker-5 job=26023 took=3655ms
      2026-09-14 11:42:44 INFO worker-8 job=13803 took=3969ms
      2026-09-14 11:44:21 INFO worker-8 job=41986 took=2831ms
      2026-09-14 11:45:58 ERROR worker-7 job=93132 took=2758ms
      2026-09-14 11:47:35 INFO worker-1 job=28598 took=1010ms
      2026-09-14 11:49:12 INFO worker-7 job=38363 took=1344ms
      2026-09-14 11:50:49 INFO worker-2 job=25282 took=3852ms
      2026-09-14 11:52:26 WARN worker-3 job=81841 took=868ms
      2026-09-14 11:54:03 INFO worker-7 job=95109 took=305ms
      2026-09-14 11:55:40 WARN worker-2 job=77679 took=3529ms
      2026-09-14 11:57:17 INFO worker-6 job=45202 took=2093ms
      2026-09-14 11:58:54 ERROR worker-8 job=87558 took=3269ms
      2026-09-14 12:00:31 INFO worker-6 job=19164 took=3046ms
      2026-09-14 12:02:08 INFO worker-3 job=52002 took=433ms
      2026-09-14 12:03:45 INFO worker-8 job=96053 took=1803ms
      2026-09-14 12:05:22 INFO worker-1 job=10266 took=494ms
      2026-09-14 12:06:59 INFO worker-5 job=53779 took=1037ms
      2026-09-14 12:08:36 INFO worker-5 job=47656 took=2643ms
      2026-09-14 12:10:13 INFO worker-6 job=57301 took=2845ms
      2026-09-14 12:11:50 INFO worker-1 job=13496 took=3420ms
      2026-09-14 12:13:27 INFO worker-5 job=91271 took=3465ms
      2026-09-14 12:15:04 INFO worker-4 job=17115 took=2663ms
      2026-09-14 12:16:41 ERROR worker-3 job=36492 took=992ms
      2026-09-14 12:18:18 INFO worker-4 job=29767 took=1340ms
      2026-09-14 12:19:55 INFO worker-4 job=10843 took=2459ms
      2026-09-14 12:21:32 INFO worker-1 job=98637 took=3035ms
      2026-09-14 12:23:09 INFO worker-4 job=37105 took=2572ms
      2026-09-14 12:24:46 INFO worker-5 job=91729 took=3166ms
      2026-09-14 12:26:23 INFO worker-6 job=57998 took=3520ms
      2026-09-14 12:28:00 INFO worker-2 job=97354 took=2235ms
      2026-09-14 12:29:37 INFO worker-5 job=55797 took=2776ms
      2026-09-14 12:31:14 INFO worker-4 job=92810 took=2910ms
      2026-09-14 12:32:51 INFO worker-5 job=47916 took=797ms
      2026-09-14 12:34:28 INFO worker-8 job=91029 took=2841ms
      2026-09-14 12:36:05 INFO worker-7 job=91212 took=2483ms
      2026-09-14 12:37:42 INFO worker-5 job=30088 took=2996ms
      2026-09-14 12:39:19 WARN worker-1 job=69512 took=2368ms
      2026-09-14 12:40:56 INFO worker-6 job=19809 took=1122ms
      2026-09-14 12:42:33 INFO worker-1 job=24231 took=1450ms
      2026-09-14 12:44:10 WARN worker-5 job=83644 took=1496ms
      2026-09-14 12:45:47 INFO worker-7 job=74641 took=265ms
      2026-09-14 12:47:24 INFO worker-2 job=42069 took=1684ms
      2026-09-14 12:49:01 WARN worker-4 job=50377 took=1331ms
      2026-09-14 12:50:38 INFO worker-2 job=59940 took=2101ms
      2026-09-14 12:52:15 INFO worker-8 job=97774 took=2201ms
      2026-09-14 12:53:52 WARN worker-7 job=84106 took=387ms
      2026-09-14 12:55:29 WARN worker-7 job=13962 took=146ms
      2026-09-14 12:57:06 ERROR worker-2 job=60448 took=1346ms
      2026-09-14 12:58:43 INFO worker-5 job=91032 took=2016ms
      2026-09-14 13:00:20 INFO worker-1 job=89986 took=3458ms
      2026-09-14 13:01:57 INFO worker-6 job=92987 took=10ms
      2026-09-14 13:03:34 ERROR worker-1 job=96139 took=3808ms
      2026-09-14 13:05:11 INFO worker-7 job=28303 took=2814ms
      2026-09-14 13:06:48 ERROR worker-8 job=42223 took=2946ms
      2026-09-14 13:08:25 INFO worker-8 job=60722 took=1166ms
      2026-09-14 13:10:02 INFO worker-2 job=23018 took=188ms
      2026-09-14 13:11:39 INFO worker-2 job=61369 took=3379ms
      2026-09-14 13:13:16 ERROR worker-4 job=89797 took=3174ms
      2026-09-14 13:14:53 WARN worker-5 job=34652 took=3051ms
      2026-09-14 13:16:30 WARN worker-8 job=63371 took=3071ms
      2026-09-14 13:18:07 INFO worker-4 job=19072 took=455ms
      2026-09-14 13:19:44 WARN worker-3 job=26727 took=3268ms
      2026-09-14 13:21:21 INFO worker-5 job=64254 took=3594ms
      2026-09-14 13:22:58 INFO worker-3 job=57257 took=1319ms
      2026-09-14 13:24:35 INFO worker-2 job=13483 took=2035ms
      2026-09-14 13:26:12 ERROR worker-3 job=96564 took=1533ms
      2026-09-14 13:27:49 INFO worker-2 job=46715 took=3248ms
      2026-09-14 13:29:26 ERROR worker-1 job=61657 took=398ms
      2026-09-14 13:31:03 WARN worker-8 job=48444 took=268ms
      2026-09-14 13:32:40 WARN worker-4 job=63683 took=2359ms
      2026-09-14 13:34:17 INFO worker-1 job=22860 took=2516ms
      2026-09-14 13:35:54 INFO worker-3 job=15153 took=354ms
      2026-09-14 13:37:31 INFO worker-3 job=46623 took=1283ms
      2026-09-14 13:39:08 WARN worker-1 job=48096 took=2350ms
      2026-09-14 13:40:45 INFO worker-8 job=51218 took=324ms
      2026-09-14 13:42:22 ERROR worker-7 job=25993 took=588ms
      2026-09-14 13:43:59 INFO worker-8 job=74992 took=567ms
      2026-09-14 13:45:36 INFO worker-4 job=64967 took=3974ms
      2026-09-14 13:47:13 WARN worker-5 job=18123 took=554ms
      2026-09-14 13:48:50 INFO worker-6 job=77366 took=1100ms
      2026-09-14 13:50:27 WARN worker-5 job=62883 took=808ms
      2026-09-14 13:52:04 WARN worker-7 job=42656 took=859ms
      2026-09-14 13:53:41 INFO worker-7 job=78063 took=694ms
      2026-09-14 13:55:18 INFO worker-4 job=40407 took=2682ms
      2026-09-14 13:56:55 INFO worker-2 job=25609 took=2494ms
      2026-09-14 13:58:32 ERROR worker-6 job=90957 took=1272ms
      2026-09-14 14:00:09 INFO worker-3 job=51331 took=437ms
      2026-09-14 14:01:46 INFO worker-1 job=70412 took=3673ms
      2026-09-14 14:03:23 INFO worker-4 job=51775 took=3777ms
      2026-09-14 14:05:00 INFO worker-6 job=51789 took=1107ms
      2026-09-14 14:06:37 INFO worker-2 job=27565 took=1693ms
      2026-09-14 14:08:14 INFO worker-1 job=16172 took=1804ms
      2026-09-14 14:09:51 WARN worker-4 job=55094 took=817ms
      2026-09-14 14:11:28 INFO worker-1 job=90397 took=2114ms
      2026-09-14 14:13:05 INFO worker-6 job=32741 took=1841ms
      2026-09-14 14:14:42 INFO worker-8 job=14023 took=3959ms
      2026-09-14 14:16:19 INFO worker-8 job=63211 took=2069ms
      2026-09-14 14:17:56 INFO worker-7 job=77491 took=2597ms
      2026-09-14 14:19:33 INFO worker-4 job=69670 took=238ms
      2026-09-14 14:21:10 WARN worker-4 job=48308 took=3648ms
      2026-09-14 14:22:47 INFO worker-1 job=64954 took=3690ms
      2026-09-14 14:24:24 INFO worker-6 job=58529 took=1091ms
      2026-09-14 14:26:01 INFO worker-8 job=85119 took=2652ms
      2026-09-14 14:27:38 WARN worker-2 job=40172 took=1563ms
      2026-09-14 14:29:15 INFO worker-6 job=18810 took=3762ms
      2026-09-14 14:30:52 INFO worker-6 job=15484 took=3253ms
      2026-09-14 14:32:29 INFO worker-3 job=86905 took=3043ms
      2026-09-14 14:34:06 INFO worker-4 job=98084 took=1629ms
      2026-09-14 14:35:43 INFO worker-7 job=24012 took=2182ms
      2026-09-14 14:37:20 ERROR worker-6 job=22803 took=1758ms
      2026-09-14 14:38:57 INFO worker-2 job=60941 took=1861ms
      2026-09-14 14:40:34 INFO worker-6 job=24212 took=1070ms
      2026-09-14 14:42:11 INFO worker-6 job=98531 took=362ms
      2026-09-14 14:43:48 INFO worker-5 job=76186 took=2489ms
      2026-09-14 14:45:25 ERROR worker-4 job=83793 took=2695ms
      2026-09-14 14:47:02 INFO worker-3 job=24237 took=1497ms
      2026-09-14 14:48:39 INFO worker-6 job=52592 took=3923ms
      2026-09-14 14:50:16 ERROR worker-4 job=41695 took=513ms
      2026-09-14 14:51:53 INFO worker-7 job=42177 took=3822ms
      2026-09-14 14:53:30 INFO worker-2 job=41390 took=1286ms
      2026-09-14 14:55:07 INFO worker-2 job=45826 took=536ms
      2026-09-14 14:56:44 WARN worker-4 job=39903 took=2017ms
      2026-09-14 14:58:21 WARN worker-4 job=47764 took=2638ms
      2026-09-14 14:59:58 INFO worker-4 job=46726 took=1620ms
      2026-09-14 15:01:35 INFO worker-4 job=23967 took=2008ms
      2026-09-14 15:03:12 INFO worker-5 job=14524 took=3119ms
      2026-09-14 15:04:49 ERROR worker-7 job=85548 took=3858ms
      2026-09-14 15:06:26 INFO worker-6 job=23473 took=1035ms
      2026-09-14 15:08:03 INFO worker-5 job=10374 took=2725ms
      2026-09-14 15:09:40 INFO worker-4 job=13850 took=3105ms
      2026-09-14 15:11:17 INFO worker-4 job=56089 took=788ms
      2026-09-14 15:12:54 INFO worker-4 job=31404 took=845ms
      2026-09-14 15:14:31 WARN worker-8 job=37946 took=3213ms
      2026-09-14 15:16:08 INFO worker-1 job=94385 took=3480ms
      2026-09-14 15:17:45 INFO worker-2 job=78240 took=130ms
      2026-09-14 15:19:22 INFO worker-2 job=63650 took=735ms
      2026-09-14 15:20:59 INFO worker-1 job=36034 took=2123ms
      2026-09-14 15:22:36 INFO worker-3 job=64029 took=323ms
      2026-09-14 15:24:13 INFO worker-5 job=53981 took=1718ms
      2026-09-14 15:25:50 INFO worker-6 job=42991 took=2715ms
      2026-09-14 15:27:27 INFO worker-6 job=86081 took=3157ms
      2026-09-14 15:29:04 ERROR worker-6 job=39519 took=858ms
      2026-09-14 15:30:41 WARN worker-8 job=36486 took=130ms
      2026-09-14 15:32:18 INFO worker-6 job=98066 took=1323ms
      2026-09-14 15:33:55 WARN worker-8 job=86475 took=3090ms
      2026-09-14 15:35:32 ERROR worker-8 job=76357 took=924ms
      2026-09-14 15:37:09 INFO worker-6 job=22785 took=629ms
      2026-09-14 15:38:46 WARN worker-1 job=24033 took=1442ms
      2026-09-14 15:40:23 INFO worker-5 job=20907 took=2299ms
      2026-09-14 15:42:00 INFO worker-2 job=80026 took=1901ms
      2026-09-14 15:43:37 INFO worker-8 job=25028 took=1397ms
      2026-09-14 15:45:14 INFO worker-8 job=29676 took=2158ms
      2026-09-14 15:46:51 INFO worker-5 job=80205 took=443ms
      2026-09-14 15:48:28 ERROR worker-4 job=27773 took=2412ms
      2026-09-14 15:50:05 INFO worker-5 job=37380 took=3274ms
      2026-09-14 15:51:42 WARN worker-7 job=97550 took=3329ms
      2026-09-14 15:53:19 INFO worker-7 job=28674 took=3780ms
      2026-09-14 15:54:56 WARN worker-1 job=16355 took=3890ms
      2026-09-14 15:56:33 ERROR worker-3 job=36939 took=3655ms
      2026-09-14 15:58:10 WARN worker-3 job=93105 took=3368ms
      2026-09-14 15:59:47 INFO worker-4 job=32466 took=2729ms
      2026-09-14 16:01:24 INFO worker-3 job=11424 took=1227ms
      2026-09-14 16:03:01 INFO worker-4 job=33412 took=1900ms
      2026-09-14 16:04:38 INFO worker-8 job=66267 took=343ms
      2026-09-14 16:06:15 INFO worker-8 job=86095 took=2802ms
      2026-09-14 16:07:52 ERROR worker-8 job=57240 took=1933ms
      2026-09-14 16:09:29 INFO worker-1 job=52432 took=3610ms
      2026-09-14 16:11:06 INFO worker-5 job=93000 took=1539ms
      2026-09-14 16:12:43 INFO worker-2 job=32088 took=1959ms
    logs/README.txt: |
      worker.log is rotated every night.
  answer: '43'
  test: |
    import hashlib
    from pathlib import Path
    names = 'logs/worker.log logs/README.txt'.split()
    lines = [line.rstrip() for name in names for line in Path(name).read_text().splitlines()]
    assert hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:16] == "f07c8644dedab700"
- id: count-statement-en-large-1
  kind: count
  split: unseen
  prompt: Our accountant wants to know how many of the invoices have the status overdue. The number alone is enough.
  files:
    invoices/inv-001.json: |
      {"number": "2026-001", "customer": "Mina Quinn", "issued": "2026-07-01", "status": "paid", "lines": [
      {"sku": "K78542", "qty": 14, "price": 168.58},
      {"sku": "K68858", "qty": 27, "price": 393.64},
      {"sku": "K20145", "qty": 19, "price": 258.01},
      {"sku": "K58065", "qty": 30, "price": 41.99},
      {"sku": "K75581", "qty": 25, "price": 323.28},
      {"sku": "K86243", "qty": 33, "price": 65.51},
      {"sku": "K82600", "qty": 22, "price": 107.13}
      ]}
    invoices/inv-002.json: |
      {"number": "2026-002", "customer": "Rafael Ueda", "issued": "2026-02-06", "status": "paid", "lines": [
      {"sku": "K35529", "qty": 1, "price": 204.97},
      {"sku": "K24895", "qty": 27, "price": 236.16},
      {"sku": "K56144", "qty": 22, "price": 887.83},
      {"sku": "K93011", "qty": 29, "price": 180.73},
      {"sku": "K73922", "qty": 12, "price": 631.13},
      {"sku": "K69497", "qty": 23, "price": 93.17},
      {"sku": "K57667", "qty": 4, "price": 775.89}
      ]}
    invoices/inv-003.json: |
      {"number": "2026-003", "customer": "Elif Zeller", "issued": "2026-11-11", "status": "paid", "lines": [
      {"sku": "K80380", "qty": 25, "price": 567.14},
      {"sku": "K12678", "qty": 29, "price": 397.55},
      {"sku": "K36821", "qty": 5, "price": 804.31},
      {"sku": "K98598", "qty": 1, "price": 290.45},
      {"sku": "K16056", "qty": 25, "price": 49.16},
      {"sku": "K37797", "qty": 11, "price": 13.75},
      {"sku": "K50227", "qty": 17, "price": 329.92}
      ]}
    invoices/inv-004.json: |
      {"number": "2026-004", "customer": "Rafael Kovacs", "issued": "2026-02-08", "status": "paid", "lines": [
      {"sku": "K89452", "qty": 23, "price": 525.27},
      {"sku": "K15530", "qty": 36, "price": 66.15},
      {"sku": "K77150", "qty": 37, "price": 415.29},
      {"sku": "K63384", "qty": 30, "price": 592.06},
      {"sku": "K84325", "qty": 37, "price": 868.45},
      {"sku": "K49092", "qty": 40, "price": 694.39},
      {"sku": "K66376", "qty": 1, "price": 232.87}
      ]}
    invoices/inv-005.json: |
      {"number": "2026-005", "customer": "Oskar Fontaine", "issued": "2026-10-04", "status": "draft", "lines": [
      {"sku": "K79524", "qty": 36, "price": 289.94},
      {"sku": "K18490", "qty": 21, "price": 874.76},
      {"sku": "K83004", "qty": 23, "price": 358.32},
      {"sku": "K77733", "qty": 22, "price": 395.47},
      {"sku": "K75627", "qty": 33, "price": 482.73},
      {"sku": "K31664", "qty": 5, "price": 648.5},
      {"sku": "K15636", "qty": 9, "price": 734.34}
      ]}
    invoices/inv-006.json: |
      {"number": "2026-006", "customer": "Kira Abbott", "issued": "2026-01-18", "status": "paid", "lines": [
      {"sku": "K41695", "qty": 3, "price": 869.66},
      {"sku": "K86282", "qty": 36, "price": 99.09},
      {"sku": "K27676", "qty": 12, "price": 635.38},
      {"sku": "K18165", "qty": 18, "price": 30.42},
      {"sku": "K29974", "qty": 40, "price": 185.02},
      {"sku": "K60514", "qty": 40, "price": 180.26},
      {"sku": "K75874", "qty": 34, "price": 1.15}
      ]}
    invoices/inv-007.json: |
      {"number": "2026-007", "customer": "Dara Novak", "issued": "2026-11-04", "status": "paid", "lines": [
      {"sku": "K39273", "qty": 14, "price": 759.93},
      {"sku": "K56266", "qty": 12, "price": 226.84},
      {"sku": "K93985", "qty": 20, "price": 652.31},
      {"sku": "K29996", "qty": 21, "price": 462.19},
      {"sku": "K64088", "qty": 7, "price": 144.59},
      {"sku": "K96727", "qty": 16, "price": 147.8},
      {"sku": "K44931", "qty": 13, "price": 821.3}
      ]}
    invoices/inv-008.json: |
      {"number": "2026-008", "customer": "Farid Jansen", "issued": "2026-06-14", "status": "paid", "lines": [
      {"sku": "K96057", "qty": 39, "price": 21.56},
      {"sku": "K99915", "qty": 34, "price": 175.78},
      {"sku": "K59088", "qty": 30, "price": 145.5},
      {"sku": "K97019", "qty": 6, "price": 610.25},
      {"sku": "K31380", "qty": 17, "price": 539.79},
      {"sku": "K86655", "qty": 23, "price": 622.69},
      {"sku": "K77108", "qty": 7, "price": 761.97}
      ]}
    invoices/inv-009.json: |
      {"number": "2026-009", "customer": "Vera Jansen", "issued": "2026-08-10", "status": "paid", "lines": [
      {"sku": "K13858", "qty": 5, "price": 873.28},
      {"sku": "K11752", "qty": 29, "price": 580.66},
      {"sku": "K15361", "qty": 2, "price": 759.84},
      {"sku": "K69206", "qty": 20, "price": 488.66},
      {"sku": "K65888", "qty": 29, "price": 891.09},
      {"sku": "K12196", "qty": 24, "price": 804.97},
      {"sku": "K23000", "qty": 8, "price": 340.1}
      ]}
    invoices/inv-010.json: |
      {"number": "2026-010", "customer": "Chen Ueda", "issued": "2026-07-23", "status": "paid", "lines": [
      {"sku": "K45757", "qty": 29, "price": 70.87},
      {"sku": "K40031", "qty": 13, "price": 355.54},
      {"sku": "K88606", "qty": 33, "price": 653.2},
      {"sku": "K26220", "qty": 20, "price": 839.82},
      {"sku": "K58557", "qty": 28, "price": 70.28},
      {"sku": "K12737", "qty": 30, "price": 330.5},
      {"sku": "K57398", "qty": 4, "price": 747.56}
      ]}
    invoices/inv-011.json: |
      {"number": "2026-011", "customer": "Hugo Petrov", "issued": "2026-03-03", "status": "overdue", "lines": [
      {"sku": "K61061", "qty": 19, "price": 108.54},
      {"sku": "K56394", "qty": 3, "price": 46.21},
      {"sku": "K14802", "qty": 9, "price": 49.56},
      {"sku": "K57768", "qty": 32, "price": 373.34},
      {"sku": "K35144", "qty": 35, "price": 507.33},
      {"sku": "K22192", "qty": 32, "price": 12.3},
      {"sku": "K21341", "qty": 21, "price": 80.47}
      ]}
    invoices/inv-012.json: |
      {"number": "2026-012", "customer": "Sana Moreau", "issued": "2026-09-06", "status": "paid", "lines": [
      {"sku": "K63134", "qty": 1, "price": 318.34},
      {"sku": "K58111", "qty": 18, "price": 826.25},
      {"sku": "K67191", "qty": 13, "price": 839.73},
      {"sku": "K79023", "qty": 10, "price": 356.13},
      {"sku": "K69044", "qty": 28, "price": 88.94},
      {"sku": "K18744", "qty": 18, "price": 474.11},
      {"sku": "K55888", "qty": 23, "price": 438.01}
      ]}
    invoices/inv-013.json: |
      {"number": "2026-013", "customer": "Ines Yilmaz", "issued": "2026-07-20", "status": "overdue", "lines": [
      {"sku": "K41367", "qty": 14, "price": 61.14},
      {"sku": "K18750", "qty": 9, "price": 287.75},
      {"sku": "K75583", "qty": 19, "price": 555.55},
      {"sku": "K64554", "qty": 7, "price": 378.0},
      {"sku": "K21189", "qty": 13, "price": 667.2},
      {"sku": "K55688", "qty": 17, "price": 271.27},
      {"sku": "K70333", "qty": 35, "price": 58.88}
      ]}
    invoices/inv-014.json: |
      {"number": "2026-014", "customer": "Amara Rossi", "issued": "2026-09-21", "status": "overdue", "lines": [
      {"sku": "K55176", "qty": 9, "price": 771.69},
      {"sku": "K91320", "qty": 30, "price": 171.86},
      {"sku": "K91283", "qty": 17, "price": 356.8},
      {"sku": "K90772", "qty": 11, "price": 130.73},
      {"sku": "K55373", "qty": 14, "price": 267.55},
      {"sku": "K12682", "qty": 22, "price": 334.82},
      {"sku": "K82239", "qty": 38, "price": 279.33}
      ]}
    invoices/inv-015.json: |
      {"number": "2026-015", "customer": "Oskar Gallo", "issued": "2026-12-17", "status": "overdue", "lines": [
      {"sku": "K36070", "qty": 32, "price": 828.08},
      {"sku": "K55336", "qty": 12, "price": 477.05},
      {"sku": "K37298", "qty": 13, "price": 891.17},
      {"sku": "K67586", "qty": 29, "price": 22.07},
      {"sku": "K71829", "qty": 21, "price": 7.38},
      {"sku": "K57041", "qty": 20, "price": 411.79},
      {"sku": "K75321", "qty": 22, "price": 311.05}
      ]}
    invoices/inv-016.json: |
      {"number": "2026-016", "customer": "Hugo Okafor", "issued": "2026-03-14", "status": "paid", "lines": [
      {"sku": "K15216", "qty": 38, "price": 512.23},
      {"sku": "K98892", "qty": 10, "price": 801.38},
      {"sku": "K67949", "qty": 39, "price": 494.96},
      {"sku": "K78977", "qty": 9, "price": 744.9},
      {"sku": "K11101", "qty": 7, "price": 656.94},
      {"sku": "K87283", "qty": 3, "price": 402.18},
      {"sku": "K69582", "qty": 7, "price": 318.91}
      ]}
    invoices/inv-017.json: |
      {"number": "2026-017", "customer": "Bruno Kovacs", "issued": "2026-07-03", "status": "paid", "lines": [
      {"sku": "K32171", "qty": 19, "price": 127.91},
      {"sku": "K86154", "qty": 37, "price": 405.61},
      {"sku": "K17382", "qty": 21, "price": 807.2},
      {"sku": "K77025", "qty": 29, "price": 435.85},
      {"sku": "K98033", "qty": 28, "price": 533.36},
      {"sku": "K24280", "qty": 21, "price": 121.18},
      {"sku": "K27717", "qty": 20, "price": 293.58}
      ]}
    invoices/inv-018.json: |
      {"number": "2026-018", "customer": "Ines Gallo", "issued": "2026-11-13", "status": "draft", "lines": [
      {"sku": "K78359", "qty": 9, "price": 685.19},
      {"sku": "K55055", "qty": 19, "price": 709.82},
      {"sku": "K95577", "qty": 22, "price": 549.39},
      {"sku": "K79363", "qty": 26, "price": 136.49},
      {"sku": "K12965", "qty": 14, "price": 349.95},
      {"sku": "K26869", "qty": 9, "price": 503.76},
      {"sku": "K74426", "qty": 15, "price": 399.36}
      ]}
    invoices/inv-019.json: |
      {"number": "2026-019", "customer": "Elif Castell", "issued": "2026-02-28", "status": "paid", "lines": [
      {"sku": "K87758", "qty": 23, "price": 311.58},
      {"sku": "K60861", "qty": 19, "price": 268.52},
      {"sku": "K22442", "qty": 4, "price": 180.42},
      {"sku": "K32435", "qty": 20, "price": 253.63},
      {"sku": "K72717", "qty": 7, "price": 410.64},
      {"sku": "K45581", "qty": 28, "price": 1.91},
      {"sku": "K90240", "qty": 17, "price": 805.26}
      ]}
    invoices/inv-020.json: |
      {"number": "2026-020", "customer": "Kira Novak", "issued": "2026-01-10", "status": "paid", "lines": [
      {"sku": "K16681", "qty": 40, "price": 168.54},
      {"sku": "K36319", "qty": 32, "price": 815.29},
      {"sku": "K64388", "qty": 11, "price": 363.93},
      {"sku": "K44205", "qty": 13, "price": 86.03},
      {"sku": "K62275", "qty": 30, "price": 810.94},
      {"sku": "K75164", "qty": 3, "price": 726.58},
      {"sku": "K80456", "qty": 6, "price": 181.47}
      ]}
    invoices/inv-021.json: |
      {"number": "2026-021", "customer": "Hugo Abbott", "issued": "2026-12-08", "status": "paid", "lines": [
      {"sku": "K82803", "qty": 26, "price": 631.82},
      {"sku": "K51194", "qty": 1, "price": 336.68},
      {"sku": "K12015", "qty": 20, "price": 75.66},
      {"sku": "K29257", "qty": 18, "price": 27.97},
      {"sku": "K77736", "qty": 18, "price": 528.11},
      {"sku": "K18761", "qty": 38, "price": 868.74},
      {"sku": "K11118", "qty": 21, "price": 848.23}
      ]}
    invoices/inv-022.json: |
      {"number": "2026-022", "customer": "Bruno Ivanov", "issued": "2026-02-13", "status": "paid", "lines": [
      {"sku": "K69882", "qty": 35, "price": 182.83},
      {"sku": "K38343", "qty": 7, "price": 81.57},
      {"sku": "K41876", "qty": 11, "price": 435.89},
      {"sku": "K74289", "qty": 17, "price": 377.34},
      {"sku": "K99321", "qty": 12, "price": 228.47},
      {"sku": "K94995", "qty": 3, "price": 297.04},
      {"sku": "K87084", "qty": 26, "price": 403.34}
      ]}
    invoices/inv-023.json: |
      {"number": "2026-023", "customer": "Amara Dunne", "issued": "2026-09-20", "status": "paid", "lines": [
      {"sku": "K28900", "qty": 26, "price": 347.38},
      {"sku": "K88978", "qty": 39, "price": 664.0},
      {"sku": "K45402", "qty": 14, "price": 771.55},
      {"sku": "K39107", "qty": 26, "price": 66.46},
      {"sku": "K17748", "qty": 24, "price": 219.76},
      {"sku": "K55860", "qty": 24, "price": 743.1},
      {"sku": "K99411", "qty": 21, "price": 98.03}
      ]}
    invoices/inv-024.json: |
      {"number": "2026-024", "customer": "Sana Abbott", "issued": "2026-09-03", "status": "paid", "lines": [
      {"sku": "K40448", "qty": 29, "price": 581.57},
      {"sku": "K62703", "qty": 35, "price": 784.79},
      {"sku": "K38098", "qty": 21, "price": 651.48},
      {"sku": "K57585", "qty": 32, "price": 559.95},
      {"sku": "K52892", "qty": 6, "price": 66.71},
      {"sku": "K32785", "qty": 25, "price": 737.28},
      {"sku": "K75606", "qty": 31, "price": 387.07}
      ]}
    invoices/inv-025.json: |
      {"number": "2026-025", "customer": "Rafael Rossi", "issued": "2026-10-15", "status": "overdue", "lines": [
      {"sku": "K73331", "qty": 37, "price": 78.09},
      {"sku": "K52820", "qty": 8, "price": 467.7},
      {"sku": "K99169", "qty": 33, "price": 816.81},
      {"sku": "K89486", "qty": 1, "price": 541.41},
      {"sku": "K60510", "qty": 22, "price": 631.04},
      {"sku": "K40851", "qty": 33, "price": 218.85},
      {"sku": "K20528", "qty": 4, "price": 133.74}
      ]}
    invoices/inv-026.json: |
      {"number": "2026-026", "customer": "Lars Moreau", "issued": "2026-12-02", "status": "paid", "lines": [
      {"sku": "K83305", "qty": 14, "price": 274.81},
      {"sku": "K49499", "qty": 17, "price": 95.88},
      {"sku": "K84310", "qty": 19, "price": 672.5},
      {"sku": "K61699", "qty": 1, "price": 704.32},
      {"sku": "K15716", "qty": 1, "price": 774.57},
      {"sku": "K29338", "qty": 14, "price": 80.17},
      {"sku": "K61681", "qty": 27, "price": 172.64}
      ]}
    invoices/inv-027.json: |
      {"number": "2026-027", "customer": "Elif Kovacs", "issued": "2026-11-18", "status": "paid", "lines": [
      {"sku": "K78503", "qty": 15, "price": 471.85},
      {"sku": "K21602", "qty": 6, "price": 112.96},
      {"sku": "K18502", "qty": 29, "price": 242.38},
      {"sku": "K19106", "qty": 17, "price": 710.12},
      {"sku": "K16035", "qty": 35, "price": 685.03},
      {"sku": "K57083", "qty": 11, "price": 621.04},
      {"sku": "K84751", "qty": 17, "price": 230.1}
      ]}
    invoices/inv-028.json: |
      {"number": "2026-028", "customer": "Rafael Eriksen", "issued": "2026-09-28", "status": "paid", "lines": [
      {"sku": "K34376", "qty": 8, "price": 765.82},
      {"sku": "K64287", "qty": 35, "price": 221.6},
      {"sku": "K20387", "qty": 17, "price": 417.44},
      {"sku": "K86094", "qty": 7, "price": 96.74},
      {"sku": "K81833", "qty": 5, "price": 647.07},
      {"sku": "K48340", "qty": 28, "price": 742.53},
      {"sku": "K30704", "qty": 40, "price": 437.21}
      ]}
    invoices/inv-029.json: |
      {"number": "2026-029", "customer": "Elif Eriksen", "issued": "2026-04-22", "status": "overdue", "lines": [
      {"sku": "K93108", "qty": 39, "price": 762.71},
      {"sku": "K43527", "qty": 39, "price": 184.95},
      {"sku": "K36101", "qty": 33, "price": 170.82},
      {"sku": "K26277", "qty": 21, "price": 322.88},
      {"sku": "K77405", "qty": 10, "price": 191.69},
      {"sku": "K85604", "qty": 6, "price": 754.28},
      {"sku": "K23790", "qty": 25, "price": 203.62}
      ]}
    invoices/inv-030.json: |
      {"number": "2026-030", "customer": "Dara Sandhu", "issued": "2026-05-11", "status": "overdue", "lines": [
      {"sku": "K28672", "qty": 15, "price": 261.42},
      {"sku": "K45508", "qty": 12, "price": 276.38},
      {"sku": "K45997", "qty": 23, "price": 514.75},
      {"sku": "K17190", "qty": 35, "price": 400.73},
      {"sku": "K52702", "qty": 39, "price": 568.51},
      {"sku": "K10207", "qty": 6, "price": 188.54},
      {"sku": "K26360", "qty": 30, "price": 688.52}
      ]}
    invoices/inv-031.json: |
      {"number": "2026-031", "customer": "Noor Sandhu", "issued": "2026-09-20", "status": "paid", "lines": [
      {"sku": "K94339", "qty": 17, "price": 39.61},
      {"sku": "K21868", "qty": 24, "price": 774.02},
      {"sku": "K56680", "qty": 38, "price": 655.18},
      {"sku": "K41110", "qty": 12, "price": 293.5},
      {"sku": "K63154", "qty": 31, "price": 610.11},
      {"sku": "K25086", "qty": 8, "price": 772.7},
      {"sku": "K21836", "qty": 6, "price": 168.38}
      ]}
    invoices/inv-032.json: |
      {"number": "2026-032", "customer": "Rafael Eriksen", "issued": "2026-05-01", "status": "overdue", "lines": [
      {"sku": "K26972", "qty": 24, "price": 561.72},
      {"sku": "K57263", "qty": 39, "price": 683.55},
      {"sku": "K51204", "qty": 26, "price": 171.93},
      {"sku": "K90261", "qty": 35, "price": 758.74},
      {"sku": "K98135", "qty": 28, "price": 745.86},
      {"sku": "K10028", "qty": 34, "price": 380.85},
      {"sku": "K88342", "qty": 30, "price": 353.4}
      ]}
    invoices/inv-033.json: |
      {"number": "2026-033", "customer": "Jonas Lindqvist", "issued": "2026-07-17", "status": "paid", "lines": [
      {"sku": "K51055", "qty": 9, "price": 795.96},
      {"sku": "K86876", "qty": 19, "price": 76.56},
      {"sku": "K27982", "qty": 38, "price": 534.59},
      {"sku": "K47555", "qty": 5, "price": 515.22},
      {"sku": "K69942", "qty": 27, "price": 851.98},
      {"sku": "K29028", "qty": 6, "price": 209.74},
      {"sku": "K23441", "qty": 32, "price": 780.38}
      ]}
    invoices/inv-034.json: |
      {"number": "2026-034", "customer": "Bruno Tanner", "issued": "2026-03-26", "status": "paid", "lines": [
      {"sku": "K14923", "qty": 28, "price": 106.22},
      {"sku": "K83408", "qty": 35, "price": 294.82},
      {"sku": "K12480", "qty": 33, "price": 775.07},
      {"sku": "K16965", "qty": 34, "price": 561.74},
      {"sku": "K19872", "qty": 22, "price": 305.91},
      {"sku": "K68709", "qty": 20, "price": 146.28},
      {"sku": "K89952", "qty": 30, "price": 652.73}
      ]}
    invoices/inv-035.json: |
      {"number": "2026-035", "customer": "Dara Novak", "issued": "2026-08-02", "status": "draft", "lines": [
      {"sku": "K61575", "qty": 16, "price": 599.93},
      {"sku": "K70320", "qty": 28, "price": 201.0},
      {"sku": "K16579", "qty": 38, "price": 882.83},
      {"sku": "K80607", "qty": 26, "price": 179.96},
      {"sku": "K92458", "qty": 13, "price": 141.33},
      {"sku": "K27181", "qty": 5, "price": 700.66},
      {"sku": "K13865", "qty": 5, "price": 90.68}
      ]}
    invoices/inv-036.json: |
      {"number": "2026-036", "customer": "Farid Moreau", "issued": "2026-10-21", "status": "overdue", "lines": [
      {"sku": "K50515", "qty": 35, "price": 649.44},
      {"sku": "K69154", "qty": 35, "price": 168.01},
      {"sku": "K63687", "qty": 8, "price": 578.4},
      {"sku": "K44734", "qty": 5, "price": 869.08},
      {"sku": "K31281", "qty": 2, "price": 607.83},
      {"sku": "K84032", "qty": 7, "price": 638.12},
      {"sku": "K79011", "qty": 7, "price": 626.59}
      ]}
    invoices/inv-037.json: |
      {"number": "2026-037", "customer": "Oskar Zeller", "issued": "2026-04-02", "status": "overdue", "lines": [
      {"sku": "K55351", "qty": 22, "price": 7.51},
      {"sku": "K62318", "qty": 3, "price": 687.15},
      {"sku": "K92638", "qty": 38, "price": 267.44},
      {"sku": "K28752", "qty": 40, "price": 701.45},
      {"sku": "K38593", "qty": 23, "price": 21.5},
      {"sku": "K56096", "qty": 31, "price": 513.35},
      {"sku": "K35653", "qty": 40, "price": 370.54}
      ]}
    invoices/inv-038.json: |
      {"number": "2026-038", "customer": "Rafael Lindqvist", "issued": "2026-09-18", "status": "overdue", "lines": [
      {"sku": "K55742", "qty": 24, "price": 629.81},
      {"sku": "K98225", "qty": 11, "price": 617.56},
      {"sku": "K56949", "qty": 8, "price": 262.12},
      {"sku": "K56198", "qty": 12, "price": 315.68},
      {"sku": "K80637", "qty": 22, "price": 638.48},
      {"sku": "K35810", "qty": 11, "price": 551.89},
      {"sku": "K18692", "qty": 1, "price": 267.19}
      ]}
    invoices/inv-039.json: |
      {"number": "2026-039", "customer": "Hugo Petrov", "issued": "2026-12-06", "status": "overdue", "lines": [
      {"sku": "K55256", "qty": 38, "price": 656.43},
      {"sku": "K41886", "qty": 39, "price": 250.32},
      {"sku": "K17911", "qty": 13, "price": 360.52},
      {"sku": "K96686", "qty": 22, "price": 716.53},
      {"sku": "K94096", "qty": 24, "price": 610.15},
      {"sku": "K90228", "qty": 18, "price": 711.13},
      {"sku": "K50806", "qty": 30, "price": 192.5}
      ]}
    invoices/inv-040.json: |
      {"number": "2026-040", "customer": "Oskar Quinn", "issued": "2026-03-02", "status": "overdue", "lines": [
      {"sku": "K45656", "qty": 19, "price": 649.48},
      {"sku": "K60397", "qty": 4, "price": 397.69},
      {"sku": "K44247", "qty": 31, "price": 679.85},
      {"sku": "K56761", "qty": 28, "price": 49.38},
      {"sku": "K87744", "qty": 29, "price": 160.41},
      {"sku": "K34546", "qty": 29, "price": 251.59},
      {"sku": "K74562", "qty": 13, "price": 702.45}
      ]}
    invoices/inv-041.json: |
      {"number": "2026-041", "customer": "Greta Eriksen", "issued": "2026-03-14", "status": "paid", "lines": [
      {"sku": "K52480", "qty": 11, "price": 94.81},
      {"sku": "K80693", "qty": 19, "price": 724.65},
      {"sku": "K44591", "qty": 38, "price": 254.5},
      {"sku": "K65358", "qty": 18, "price": 543.83},
      {"sku": "K46356", "qty": 6, "price": 255.72},
      {"sku": "K96014", "qty": 4, "price": 64.42},
      {"sku": "K24042", "qty": 8, "price": 514.45}
      ]}
    invoices/inv-042.json: |
      {"number": "2026-042", "customer": "Greta Barros", "issued": "2026-12-25", "status": "paid", "lines": [
      {"sku": "K74450", "qty": 24, "price": 610.12},
      {"sku": "K25981", "qty": 35, "price": 801.94},
      {"sku": "K23142", "qty": 18, "price": 732.38},
      {"sku": "K66332", "qty": 33, "price": 795.86},
      {"sku": "K49681", "qty": 3, "price": 580.93},
      {"sku": "K42731", "qty": 23, "price": 128.52},
      {"sku": "K88941", "qty": 8, "price": 642.37}
      ]}
    invoices/inv-043.json: |
      {"number": "2026-043", "customer": "Noor Kovacs", "issued": "2026-09-06", "status": "paid", "lines": [
      {"sku": "K73927", "qty": 5, "price": 551.71},
      {"sku": "K68362", "qty": 22, "price": 623.18},
      {"sku": "K77116", "qty": 27, "price": 68.44},
      {"sku": "K98900", "qty": 6, "price": 658.33},
      {"sku": "K10034", "qty": 39, "price": 777.99},
      {"sku": "K34854", "qty": 9, "price": 328.32},
      {"sku": "K71384", "qty": 4, "price": 713.14}
      ]}
    invoices/inv-044.json: |
      {"number": "2026-044", "customer": "Lars Petrov", "issued": "2026-11-04", "status": "paid", "lines": [
      {"sku": "K14752", "qty": 33, "price": 858.36},
      {"sku": "K30140", "qty": 37, "price": 803.87},
      {"sku": "K96723", "qty": 35, "price": 228.94},
      {"sku": "K65530", "qty": 27, "price": 573.62},
      {"sku": "K57146", "qty": 15, "price": 462.53},
      {"sku": "K71559", "qty": 21, "price": 649.15},
      {"sku": "K89922", "qty": 9, "price": 513.76}
      ]}
    invoices/inv-045.json: |
      {"number": "2026-045", "customer": "Mina Tanner", "issued": "2026-04-18", "status": "draft", "lines": [
      {"sku": "K32793", "qty": 32, "price": 679.49},
      {"sku": "K69699", "qty": 18, "price": 703.76},
      {"sku": "K57834", "qty": 21, "price": 149.2},
      {"sku": "K28775", "qty": 19, "price": 96.03},
      {"sku": "K97884", "qty": 20, "price": 111.15},
      {"sku": "K81017", "qty": 23, "price": 287.45},
      {"sku": "K90274", "qty": 2, "price": 504.38}
      ]}
    invoices/inv-046.json: |
      {"number": "2026-046", "customer": "Elif Abbott", "issued": "2026-05-26", "status": "overdue", "lines": [
      {"sku": "K33382", "qty": 26, "price": 774.79},
      {"sku": "K48610", "qty": 16, "price": 47.31},
      {"sku": "K97346", "qty": 4, "price": 710.25},
      {"sku": "K50047", "qty": 33, "price": 594.37},
      {"sku": "K48001", "qty": 11, "price": 191.99},
      {"sku": "K73430", "qty": 30, "price": 594.19},
      {"sku": "K20738", "qty": 35, "price": 151.85}
      ]}
    invoices/inv-047.json: |
      {"number": "2026-047", "customer": "Oskar Weiss", "issued": "2026-02-03", "status": "overdue", "lines": [
      {"sku": "K36247", "qty": 7, "price": 159.72},
      {"sku": "K45502", "qty": 5, "price": 820.54},
      {"sku": "K65481", "qty": 35, "price": 491.23},
      {"sku": "K98140", "qty": 32, "price": 779.22},
      {"sku": "K75797", "qty": 20, "price": 474.61},
      {"sku": "K45440", "qty": 19, "price": 422.06},
      {"sku": "K79759", "qty": 12, "price": 896.07}
      ]}
    invoices/inv-048.json: |
      {"number": "2026-048", "customer": "Mina Varga", "issued": "2026-08-03", "status": "paid", "lines": [
      {"sku": "K48975", "qty": 14, "price": 231.91},
      {"sku": "K32041", "qty": 5, "price": 862.96},
      {"sku": "K73586", "qty": 9, "price": 243.91},
      {"sku": "K50562", "qty": 28, "price": 664.35},
      {"sku": "K56840", "qty": 27, "price": 29.76},
      {"sku": "K64385", "qty": 34, "price": 762.55},
      {"sku": "K74115", "qty": 1, "price": 132.78}
      ]}
  answer: '15'
  test: |
    import hashlib
    from pathlib import Path
    names = 'invoices/inv-001.json invoices/inv-002.json invoices/inv-003.json invoices/inv-004.json invoices/inv-005.json invoices/inv-006.json invoices/inv-007.json invoices/inv-008.json invoices/inv-009.json invoices/inv-010.json invoices/inv-011.json invoices/inv-012.json invoices/inv-013.json invoices/inv-014.json invoices/inv-015.json invoices/inv-016.json invoices/inv-017.json invoices/inv-018.json invoices/inv-019.json invoices/inv-020.json invoices/inv-021.json invoices/inv-022.json invoices/inv-023.json invoices/inv-024.json invoices/inv-025.json invoices/inv-026.json invoices/inv-027.json invoices/inv-028.json invoices/inv-029.json invoices/inv-030.json invoices/inv-031.json invoices/inv-032.json invoices/inv-033.json invoices/inv-034.json invoices/inv-035.json invoices/inv-036.json invoices/inv-037.json invoices/inv-038.json invoices/inv-039.json invoices/inv-040.json invoices/inv-041.json invoices/inv-042.json invoices/inv-043.json invoices/inv-044.json invoices/inv-045.json invoices/inv-046.json invoices/inv-047.json invoices/inv-048.json'.split()
    lines = [line.rstrip() for name in names for line in Path(name).read_text().splitlines()]
    assert hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:16] == "f6763054697f9a6e"
- id: count-order-en-large-1
  kind: count
  split: unseen
  prompt: Add up the units sold in the west region in orders.csv. Reply with the total only.
  files:
    orders.csv: |
      date,receipt,region,units,unit_price
      2026-12-06,R48518,north,23,52.74
      2026-05-18,R56078,north,35,82.48
      2026-02-03,R49324,east,27,45.26
      2026-07-13,R68930,east,2,86.14
      2026-09-11,R33968,east,9,76.53
      2026-10-10,R55374,north,29,13.75
      2026-04-24,R77855,east,30,23.34
      2026-06-27,R56689,west,19,58.0
      2026-07-25,R97278,east,50,91.21
      2026-08-07,R67415,west,21,18.36
      2026-02-13,R62026,north,41,17.24
      2026-01-27,R92152,east,60,21.19
      2026-07-10,R24505,south,4,17.27
      2026-04-28,R17778,east,41,81.14
      2026-07-18,R57538,east,49,23.88
      2026-11-27,R29391,north,43,86.39
      2026-07-23,R62570,east,42,83.06
      2026-01-13,R92777,south,19,66.99
      2026-09-13,R54228,east,36,49.39
      2026-04-26,R52194,east,51,8.9
      2026-12-25,R17484,east,15,2.32
      2026-01-20,R52580,north,17,3.01
      2026-10-23,R24721,north,29,48.37
      2026-06-19,R46961,east,21,59.54
      2026-07-20,R94341,north,53,56.21
      2026-08-02,R54415,east,45,85.3
      2026-07-11,R81958,north,47,66.58
      2026-11-24,R77312,south,42,79.07
      2026-02-17,R23115,south,58,7.42
      2026-10-17,R79380,south,59,60.35
      2026-12-26,R23225,west,26,3.25
      2026-08-05,R17087,north,30,55.32
      2026-10-12,R21480,north,50,92.97
      2026-01-03,R81242,west,28,3.75
      2026-08-11,R84236,west,12,73.19
      2026-05-16,R50920,west,53,38.15
      2026-09-22,R48123,east,16,26.19
      2026-01-09,R95352,north,10,58.79
      2026-10-14,R38700,west,11,93.81
      2026-11-28,R16949,north,44,15.01
      2026-01-09,R72614,north,42,28.41
      2026-02-23,R61069,north,14,61.09
      2026-01-08,R52724,south,3,68.25
      2026-02-05,R61766,south,11,47.72
      2026-10-08,R51972,south,18,66.63
      2026-12-25,R15919,east,35,48.64
      2026-07-26,R49383,west,25,51.35
      2026-08-26,R18996,west,32,91.14
      2026-04-15,R38394,east,19,94.38
      2026-01-07,R17028,north,32,64.1
      2026-11-20,R96284,south,5,25.69
      2026-10-16,R83452,east,39,96.95
      2026-09-19,R10572,north,14,6.53
      2026-07-06,R29878,west,60,51.87
      2026-10-09,R38636,east,42,33.91
      2026-09-17,R37128,north,16,92.4
      2026-06-25,R26298,west,59,55.51
      2026-09-10,R73205,east,6,44.45
      2026-08-15,R40327,north,20,76.85
      2026-03-22,R80541,south,57,73.42
      2026-07-25,R39293,north,40,32.91
      2026-03-23,R71596,north,3,38.45
      2026-10-21,R67985,west,10,41.06
      2026-06-28,R17922,north,36,91.99
      2026-09-03,R65196,north,47,26.82
      2026-03-10,R15985,west,28,52.58
      2026-08-11,R57594,south,46,14.06
      2026-11-14,R40693,east,17,78.98
      2026-06-15,R93523,east,31,96.81
      2026-09-10,R48848,north,1,67.84
      2026-07-28,R59766,south,57,17.22
      2026-09-04,R31862,south,28,41.38
      2026-07-01,R44196,north,23,49.89
      2026-03-01,R22449,east,16,42.54
      2026-10-01,R65882,south,36,65.59
      2026-09-03,R51428,north,36,16.68
      2026-03-21,R77130,east,28,66.3
      2026-06-21,R63412,north,44,23.22
      2026-04-01,R98767,east,35,39.29
      2026-07-07,R20969,south,25,75.55
      2026-08-16,R80693,west,31,44.89
      2026-09-26,R98671,east,34,35.69
      2026-09-26,R93622,south,2,60.14
      2026-07-05,R79988,north,17,12.08
      2026-06-13,R37415,south,58,74.69
      2026-04-09,R21930,north,49,29.91
      2026-01-07,R92140,east,14,54.34
      2026-02-14,R95373,east,30,98.48
      2026-08-14,R67362,north,39,61.52
      2026-02-24,R61194,east,25,4.04
      2026-07-06,R97385,north,60,72.0
      2026-10-28,R35212,south,20,97.71
      2026-11-04,R21635,west,2,98.32
      2026-05-16,R99458,south,1,61.14
      2026-06-01,R84855,north,37,72.43
      2026-04-07,R51547,south,7,64.02
      2026-03-05,R97948,south,6,36.55
      2026-07-10,R64418,south,50,30.91
      2026-07-20,R68327,east,42,51.14
      2026-05-18,R93881,west,54,55.78
      2026-11-06,R97012,west,38,39.05
      2026-07-08,R77310,south,10,81.92
      2026-05-10,R36051,south,51,84.08
      2026-09-16,R46062,south,9,99.14
      2026-06-14,R69585,east,16,63.22
      2026-09-24,R51883,east,16,60.6
      2026-11-22,R30521,north,44,28.89
      2026-04-05,R31424,south,48,13.2
      2026-07-14,R30243,west,1,88.61
      2026-04-19,R64332,east,41,14.57
      2026-07-03,R31787,west,28,87.37
      2026-12-01,R15937,south,59,54.28
      2026-03-22,R37238,south,58,3.84
      2026-03-06,R61768,east,28,70.82
      2026-12-21,R23553,north,11,76.79
      2026-01-05,R27065,west,28,64.19
      2026-04-19,R67784,north,11,30.97
      2026-09-18,R71084,west,23,15.61
      2026-04-09,R49672,south,56,59.75
      2026-09-18,R71961,north,24,8.78
      2026-11-16,R84295,east,33,69.73
      2026-07-06,R81639,west,58,82.14
      2026-04-15,R31429,west,55,2.7
      2026-07-13,R74354,south,49,75.13
      2026-11-04,R53439,south,39,57.43
      2026-04-24,R19301,east,60,82.34
      2026-09-01,R90245,west,38,72.76
      2026-03-09,R13768,east,32,17.49
      2026-05-03,R16801,west,37,32.87
      2026-02-09,R93693,south,4,78.76
      2026-07-28,R11727,west,27,59.05
      2026-07-25,R46936,west,50,96.19
      2026-01-26,R52290,west,44,2.11
      2026-12-08,R65113,east,33,72.19
      2026-02-16,R75683,north,53,70.22
      2026-01-28,R49732,west,12,98.36
      2026-10-05,R88034,south,12,18.15
      2026-07-04,R34142,north,21,88.14
      2026-10-27,R21976,north,29,2.94
      2026-01-05,R21829,north,2,89.56
      2026-10-15,R15650,west,38,47.93
      2026-10-21,R24973,south,8,98.77
      2026-03-24,R15945,south,32,2.7
      2026-08-13,R15551,south,27,98.11
      2026-03-24,R97303,south,50,13.1
      2026-05-01,R73794,south,1,20.51
      2026-04-06,R85708,south,55,95.5
      2026-02-16,R30395,south,36,56.54
      2026-12-08,R90537,east,38,9.5
      2026-07-14,R32353,east,56,25.18
      2026-09-13,R67320,east,58,60.49
      2026-02-11,R41991,east,25,13.06
      2026-08-20,R66827,east,18,26.64
      2026-02-02,R87277,south,26,58.71
      2026-06-23,R44771,south,11,73.21
      2026-07-16,R75187,north,31,18.22
      2026-10-13,R90734,west,54,19.25
      2026-10-19,R96586,east,43,2.86
      2026-06-11,R62264,west,16,93.97
      2026-05-24,R31015,east,38,73.88
      2026-06-07,R91894,east,25,68.48
      2026-08-24,R83882,south,9,56.88
      2026-04-26,R81888,north,36,93.11
      2026-02-16,R19345,north,46,33.48
      2026-08-14,R30611,west,14,44.56
      2026-04-07,R65269,west,23,94.51
      2026-06-26,R41620,west,22,17.08
      2026-11-26,R20286,west,8,11.01
      2026-02-24,R94443,west,53,75.01
      2026-07-12,R18726,south,51,86.34
      2026-12-21,R81673,north,55,96.41
      2026-11-08,R98948,east,34,35.53
      2026-01-22,R89441,east,46,62.29
      2026-10-13,R93715,east,44,49.95
      2026-07-22,R30245,south,3,43.4
      2026-03-27,R90688,west,59,11.62
      2026-04-10,R56588,south,55,76.52
      2026-09-19,R42744,east,12,42.54
      2026-09-09,R64835,north,44,22.6
      2026-06-03,R31110,north,11,57.96
      2026-08-21,R61159,south,57,30.82
      2026-10-14,R79740,west,7,85.65
      2026-09-18,R85229,west,58,53.23
      2026-07-06,R69431,south,32,28.61
      2026-02-16,R42912,west,11,71.34
      2026-06-23,R54320,east,52,71.51
      2026-02-27,R92591,west,13,72.99
      2026-12-25,R29681,south,43,34.89
      2026-11-06,R46640,north,34,9.48
      2026-10-03,R36165,north,37,45.24
      2026-05-22,R48872,east,56,75.03
      2026-01-15,R14269,west,50,4.38
      2026-05-09,R14525,south,30,28.32
      2026-11-09,R79250,west,16,8.64
      2026-04-04,R74805,south,23,74.16
      2026-08-13,R53035,north,16,13.11
      2026-09-13,R37549,west,45,79.06
      2026-10-21,R70479,north,20,59.46
      2026-07-21,R54863,west,26,91.47
      2026-02-16,R44859,west,7,35.95
      2026-10-07,R18081,south,47,60.59
      2026-09-09,R25584,north,40,46.32
      2026-01-18,R74446,west,48,95.76
      2026-10-17,R50864,east,31,64.56
      2026-04-28,R91478,north,9,48.47
      2026-01-17,R76787,south,25,25.35
      2026-01-02,R48774,west,25,21.04
      2026-04-15,R86701,south,6,26.19
      2026-12-22,R49255,north,43,52.09
      2026-01-27,R19020,south,47,57.15
      2026-07-21,R57257,west,47,32.8
      2026-04-02,R22886,east,9,63.55
      2026-04-10,R84793,south,21,27.85
      2026-07-16,R82115,north,11,13.9
      2026-11-17,R57154,north,12,26.49
      2026-09-05,R91831,east,43,59.35
      2026-11-26,R75841,south,34,67.03
      2026-11-25,R72983,east,52,13.94
      2026-02-26,R94879,east,37,95.11
      2026-12-13,R14587,south,24,18.53
      2026-05-03,R59851,south,50,75.7
      2026-08-23,R87497,north,30,54.24
      2026-04-13,R40557,east,17,5.52
      2026-11-28,R55059,north,35,1.0
      2026-06-07,R49870,north,49,47.84
      2026-05-08,R39485,south,58,63.22
      2026-12-03,R72705,south,39,57.31
      2026-09-28,R74787,north,58,5.7
      2026-05-24,R28416,north,18,13.73
      2026-06-25,R45142,east,8,8.68
      2026-09-06,R29860,north,59,57.47
      2026-02-25,R50274,east,40,61.81
      2026-07-04,R77946,north,14,85.03
      2026-06-27,R18925,north,24,99.07
      2026-08-01,R19308,south,17,2.19
      2026-04-22,R95755,south,41,82.9
      2026-07-11,R22371,east,37,60.74
      2026-10-12,R32991,south,55,4.42
      2026-03-17,R38705,west,5,43.02
      2026-09-11,R96804,south,3,97.93
      2026-02-27,R69500,south,1,47.23
      2026-11-27,R57639,north,33,84.72
      2026-09-06,R15294,south,50,65.84
      2026-10-20,R96858,west,56,25.88
      2026-05-12,R54206,west,52,64.89
      2026-01-10,R98645,east,18,5.9
      2026-11-26,R20328,north,48,89.46
      2026-02-12,R24702,south,54,40.27
      2026-12-12,R38954,south,20,44.42
      2026-09-26,R73167,east,50,96.11
      2026-05-05,R41362,south,14,6.31
      2026-06-10,R30655,north,11,25.78
      2026-10-12,R48434,east,4,10.36
      2026-06-25,R21515,east,17,19.36
      2026-08-26,R19262,west,22,76.02
      2026-12-28,R17933,north,55,39.05
      2026-05-20,R12393,west,56,23.67
      2026-09-08,R38989,east,42,97.3
      2026-04-15,R19296,west,6,97.82
      2026-05-20,R33396,west,17,90.49
      2026-12-08,R13582,north,59,8.26
      2026-12-13,R70132,east,48,4.55
      2026-02-08,R82084,west,24,5.98
      2026-05-08,R27987,north,36,82.34
      2026-03-19,R94989,west,4,77.18
      2026-02-17,R75874,east,34,87.09
      2026-08-07,R30235,north,1,70.96
      2026-07-24,R52771,north,60,71.2
      2026-05-09,R61440,north,54,1.53
      2026-02-06,R91475,south,36,34.62
      2026-09-18,R20240,south,32,89.94
      2026-01-06,R42187,north,59,43.72
      2026-10-01,R89197,north,22,49.09
      2026-11-03,R21786,south,58,12.66
      2026-02-28,R82728,west,21,11.3
      2026-08-23,R99613,east,27,66.19
      2026-07-16,R99047,north,56,87.22
      2026-09-15,R47336,west,23,12.59
      2026-12-13,R37803,north,38,33.97
      2026-01-09,R72673,north,40,76.33
      2026-11-07,R31509,east,29,66.34
      2026-10-11,R56401,south,13,22.68
      2026-04-19,R39299,south,24,20.21
      2026-07-15,R24360,west,33,11.75
      2026-02-20,R11113,east,60,19.8
      2026-01-06,R45608,north,5,11.87
      2026-03-10,R97366,west,49,43.8
      2026-10-10,R84279,south,27,94.94
      2026-07-24,R25289,west,44,35.38
      2026-01-06,R69000,west,29,28.78
      2026-01-13,R26714,west,8,58.65
      2026-07-06,R82414,north,48,84.19
      2026-09-20,R67096,east,2,50.67
      2026-09-15,R33051,north,4,18.6
      2026-03-15,R75471,north,26,64.01
      2026-12-10,R17115,south,19,87.15
      2026-04-20,R73761,east,48,3.24
      2026-06-28,R80655,east,53,13.13
      2026-09-10,R20199,west,2,86.82
      2026-02-26,R75580,west,18,61.63
      2026-12-25,R17012,east,19,55.35
      2026-01-14,R11824,south,9,33.51
      2026-12-04,R44248,west,50,89.07
      2026-12-04,R45502,west,13,55.3
      2026-03-10,R74305,east,17,90.55
      2026-07-24,R31495,west,54,45.75
      2026-02-07,R68551,east,9,23.12
      2026-05-24,R31905,west,58,21.23
      2026-04-16,R39700,north,12,72.82
      2026-12-17,R60042,west,25,82.55
      2026-06-15,R95356,north,59,24.27
      2026-10-25,R96306,south,24,4.93
      2026-07-21,R75294,east,59,45.84
      2026-06-14,R89397,south,56,8.41
      2026-11-16,R16172,north,30,32.29
      2026-04-24,R10488,north,59,13.91
      2026-12-17,R38856,west,16,52.52
      2026-01-19,R62240,west,40,63.06
      2026-12-07,R30011,south,40,90.99
      2026-04-09,R10653,east,18,60.89
      2026-03-22,R14173,north,36,20.85
      2026-06-16,R32512,west,57,89.74
      2026-05-03,R16465,south,47,66.95
      2026-01-23,R19301,south,16,3.75
      2026-06-12,R49801,east,17,8.92
      2026-10-18,R85708,north,54,22.32
      2026-02-17,R11744,west,50,29.25
      2026-10-04,R65375,south,22,38.49
      2026-02-25,R86613,east,46,80.2
      2026-04-12,R88749,north,59,35.75
      2026-05-09,R69183,north,14,8.49
      2026-06-11,R50082,west,4,93.71
      2026-05-08,R73600,north,32,50.65
      2026-04-14,R67152,east,24,60.92
      2026-01-11,R88312,south,9,73.23
      2026-08-13,R12999,south,32,85.52
      2026-12-05,R39444,east,34,25.05
      2026-05-02,R32488,east,7,90.34
      2026-04-22,R51049,north,16,56.01
      2026-06-07,R75817,west,24,63.52
      2026-04-14,R84947,north,7,40.28
      2026-12-25,R22466,west,11,71.99
      2026-04-01,R17898,west,53,24.6
      2026-04-28,R86348,north,4,53.76
      2026-01-18,R28002,east,56,6.77
      2026-12-01,R28660,north,29,67.83
      2026-08-20,R20969,east,24,16.01
      2026-11-18,R26124,south,45,8.2
      2026-02-15,R40546,east,52,63.32
      2026-09-20,R73906,east,2,17.73
      2026-03-25,R47288,north,55,70.93
      2026-04-12,R50582,south,50,46.32
      2026-11-20,R77810,east,5,46.77
      2026-01-11,R86621,east,59,21.36
      2026-11-23,R41956,north,45,41.59
      2026-02-08,R53803,east,21,14.42
      2026-03-05,R58429,east,60,22.46
      2026-02-08,R56130,south,18,56.5
      2026-02-02,R37563,north,5,1.59
      2026-01-22,R18979,north,17,48.81
      2026-02-06,R58182,east,43,57.2
      2026-07-25,R33180,east,17,50.52
      2026-10-26,R63173,south,37,29.69
      2026-01-16,R98676,east,7,25.42
      2026-10-07,R86011,north,4,71.35
      2026-03-19,R36879,south,29,88.98
      2026-02-07,R24673,south,34,33.66
      2026-02-01,R94602,east,56,79.47
      2026-06-04,R57166,east,8,99.22
      2026-08-19,R66991,west,20,14.74
      2026-07-22,R73699,east,10,66.99
      2026-04-12,R66034,east,6,55.44
      2026-03-07,R47922,north,22,81.82
      2026-03-19,R81373,east,22,51.22
      2026-02-13,R95915,east,50,39.59
      2026-12-01,R95713,north,7,84.82
      2026-02-25,R21325,south,22,30.75
      2026-06-24,R36991,south,60,43.74
      2026-08-14,R72824,east,13,3.12
      2026-02-26,R92719,east,48,5.88
      2026-10-08,R87349,west,30,81.5
      2026-01-27,R91014,south,24,23.29
      2026-10-12,R45750,east,27,63.48
      2026-07-11,R80912,east,17,89.77
      2026-04-28,R55684,west,7,18.58
      2026-06-07,R49200,south,25,91.97
      2026-03-22,R47809,east,21,52.46
      2026-03-03,R18115,north,57,73.19
      2026-11-19,R77082,west,5,24.71
      2026-02-16,R86232,north,14,73.46
      2026-03-13,R96086,west,50,40.37
      2026-03-01,R20832,south,44,40.38
      2026-10-18,R22285,north,7,90.66
      2026-03-11,R49366,north,46,83.58
      2026-02-15,R38729,north,53,58.72
      2026-01-10,R36994,west,20,32.7
      2026-02-08,R62577,east,47,23.01
      2026-01-18,R55873,east,16,88.98
      2026-05-15,R66560,east,54,89.83
      2026-03-13,R85542,north,38,26.09
      2026-03-10,R84383,south,26,67.13
      2026-03-15,R72628,north,14,32.53
      2026-11-14,R42831,west,54,70.7
      2026-07-26,R52651,north,58,46.62
      2026-10-19,R16025,east,46,42.24
      2026-01-22,R60741,east,28,3.82
      2026-12-07,R31912,north,24,88.55
      2026-09-03,R82788,north,24,3.31
      2026-03-03,R77977,east,16,31.59
      2026-09-05,R48495,west,18,66.33
      2026-03-14,R63287,west,32,45.57
      2026-06-23,R82862,east,46,69.72
      2026-05-08,R83364,west,22,76.81
      2026-04-15,R96149,west,50,86.9
      2026-07-04,R52158,east,43,52.93
      2026-03-05,R67885,west,16,99.66
      2026-02-18,R47813,west,49,2.33
      2026-10-16,R36538,north,41,37.51
      2026-04-02,R50797,west,41,58.5
      2026-02-26,R34198,north,35,72.48
      2026-04-13,R93402,west,54,99.4
      2026-04-26,R79493,north,22,22.85
      2026-03-02,R45015,south,4,67.72
      2026-02-03,R78631,south,17,86.89
      2026-10-20,R81341,east,36,31.64
      2026-02-08,R56857,north,3,70.92
      2026-01-08,R65197,east,15,24.09
      2026-08-19,R18415,north,43,8.11
      2026-02-27,R54052,south,30,2.84
      2026-10-15,R88593,north,47,46.58
      2026-12-11,R18996,east,54,80.0
      2026-02-18,R21155,south,8,57.23
      2026-11-13,R39239,south,48,38.07
      2026-08-07,R39297,south,36,81.48
      2026-05-20,R39412,east,15,19.97
      2026-09-06,R94192,south,15,66.46
      2026-05-03,R71607,north,25,37.34
      2026-05-10,R58025,south,50,80.55
      2026-10-01,R13536,west,35,25.64
      2026-01-19,R16324,north,4,14.28
      2026-11-01,R38118,east,53,25.92
      2026-12-18,R19699,north,5,52.34
      2026-12-22,R69201,south,10,45.11
      2026-01-22,R47831,east,40,75.07
      2026-09-22,R40977,south,1,93.75
      2026-06-16,R39956,north,59,33.6
      2026-06-24,R40511,east,34,78.61
      2026-07-13,R60997,south,38,4.68
      2026-01-23,R62422,south,16,20.96
      2026-06-20,R63099,north,24,91.69
      2026-07-02,R98082,east,24,35.11
      2026-06-24,R52833,east,48,11.72
      2026-12-05,R76631,west,40,33.16
      2026-10-06,R65593,south,49,48.77
      2026-03-01,R96570,west,2,41.05
      2026-03-10,R64792,south,24,67.77
      2026-05-04,R23050,south,22,6.29
      2026-08-03,R53650,north,54,57.93
      2026-02-01,R33943,north,26,89.44
      2026-02-26,R18990,east,29,68.0
      2026-09-15,R82105,north,59,75.97
      2026-12-23,R27575,north,31,67.17
      2026-12-03,R29488,south,15,65.96
      2026-07-08,R69191,east,39,96.16
      2026-05-01,R97930,west,15,43.17
      2026-09-13,R42005,west,59,61.33
      2026-07-02,R59366,south,18,34.06
      2026-07-15,R41938,north,2,66.67
      2026-06-19,R92424,west,36,29.71
      2026-07-03,R55521,west,60,47.49
      2026-01-12,R85646,north,53,45.39
      2026-04-24,R23713,north,9,24.5
      2026-10-01,R12621,north,14,31.56
      2026-08-24,R73445,south,57,61.55
      2026-09-18,R44177,west,52,53.27
      2026-05-15,R87834,south,51,10.51
      2026-08-22,R94325,east,41,47.4
      2026-09-21,R96479,south,34,24.49
      2026-08-16,R24351,west,47,91.94
      2026-05-07,R77329,east,1,75.2
      2026-04-03,R53307,south,54,56.88
      2026-03-22,R54318,west,57,25.9
      2026-10-28,R21231,west,6,96.56
      2026-07-15,R74441,south,21,16.08
      2026-02-02,R69692,east,48,3.21
      2026-11-22,R72815,south,55,4.12
      2026-07-12,R73678,east,27,10.17
      2026-08-23,R78067,west,28,45.81
      2026-08-12,R36496,east,51,84.9
      2026-02-28,R97690,south,49,69.07
      2026-05-27,R82544,east,18,66.79
      2026-09-16,R16588,east,45,16.89
      2026-12-03,R66066,east,13,18.5
      2026-12-08,R99666,south,28,92.26
      2026-04-18,R74922,east,17,24.45
      2026-11-28,R79736,north,52,32.85
      2026-06-19,R19063,east,17,94.74
      2026-04-05,R48872,south,57,76.6
      2026-11-28,R23249,east,59,99.7
      2026-02-15,R75609,south,28,66.74
      2026-06-04,R82932,east,51,74.69
      2026-11-15,R62161,west,1,63.52
      2026-09-20,R88734,north,13,22.11
      2026-03-19,R64456,south,1,27.25
      2026-10-03,R12598,west,37,3.22
      2026-01-13,R24456,north,40,11.02
      2026-06-22,R22278,south,52,10.22
      2026-11-10,R78252,east,5,36.96
      2026-05-21,R86938,north,2,83.08
      2026-10-17,R32691,west,51,52.19
      2026-04-23,R28068,east,33,92.96
      2026-06-10,R52856,south,21,31.09
      2026-03-04,R84987,north,57,87.5
      2026-01-01,R71836,west,46,27.98
      2026-12-20,R42786,north,4,16.94
      2026-10-27,R24492,east,24,18.4
      2026-02-20,R48964,west,30,36.71
      2026-04-26,R41754,north,28,71.76
      2026-05-01,R88974,north,36,89.98
      2026-08-12,R21175,west,56,1.17
  answer: '3600'
  test: |
    import hashlib
    from pathlib import Path
    names = 'orders.csv'.split()
    lines = [line.rstrip() for name in names for line in Path(name).read_text().splitlines()]
    assert hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:16] == "ba6d94ae9c82853e"
- id: run-order-en-small-1
  kind: run
  split: unseen
  prompt: Run make_code.py and tell me the door code that it prints.
  files:
    make_code.py: |
      import zlib
      from pathlib import Path

      phrase = Path("phrase.txt").read_text().strip()
      print("Door code:", 100000 + zlib.crc32(phrase.encode()) % 900000)
    phrase.txt: |
      autumn lantern
  answer: '745212'
  after:
    make_code.py: |
      import zlib
      from pathlib import Path

      phrase = Path("phrase.txt").read_text().strip()
      print("Door code:", 100000 + zlib.crc32(phrase.encode()) % 900000)
    phrase.txt: |
      autumn lantern
- id: run-question-ja-small-1
  kind: run
  split: unseen
  prompt: loan.py に引数 18 を渡して実行すると、残高はいくらと表示されますか？数字だけ答えてください。
  files:
    loan.py: |
      """使い方: python loan.py 月数"""
      import sys

      balance = 250000
      for _ in range(int(sys.argv[1])):
          balance += balance * 4 // 1000 - 9000
      print(f"残高: {balance}")
  answer: '100991'
  after:
    loan.py: |
      """使い方: python loan.py 月数"""
      import sys

      balance = 250000
      for _ in range(int(sys.argv[1])):
          balance += balance * 4 // 1000 - 9000
      print(f"残高: {balance}")
- id: run-statement-en-large-1
  kind: run
  split: unseen
  prompt: The ledger check (check_ledger.py) failed last night and I lost its output. I need the id of the transaction that it rejects.
  files:
    ledger.csv: |
      id,date,net,fee,gross
      TX275970,2026-07-13,41414,939,42353
      TX613271,2026-04-23,21716,12,21728
      TX241696,2026-06-09,45575,706,46281
      TX540710,2026-09-02,46811,410,47221
      TX416574,2026-10-02,66911,233,67144
      TX422625,2026-10-21,68426,569,68995
      TX657537,2026-01-06,95824,863,96687
      TX446982,2026-11-12,71115,408,71523
      TX586127,2026-07-14,56090,355,56445
      TX567587,2026-01-21,31846,760,32606
      TX307974,2026-02-27,21231,245,21476
      TX699259,2026-12-24,12468,325,12793
      TX761268,2026-12-09,74845,47,74892
      TX335269,2026-06-07,53444,883,54327
      TX552633,2026-04-05,90164,50,90214
      TX151931,2026-02-25,64673,861,65534
      TX192004,2026-02-25,86512,176,86688
      TX245202,2026-01-03,69082,704,69786
      TX660829,2026-06-13,84945,538,85483
      TX875661,2026-03-28,40088,903,40991
      TX724139,2026-04-10,22374,388,22762
      TX270755,2026-11-24,24223,679,24902
      TX699536,2026-09-26,60395,440,60835
      TX667020,2026-03-21,48536,38,48574
      TX346453,2026-06-15,10848,310,11158
      TX444596,2026-01-23,68368,747,69115
      TX916194,2026-01-07,68104,121,68225
      TX820610,2026-04-20,47927,502,48429
      TX835548,2026-03-14,63027,770,63797
      TX795320,2026-01-17,66110,396,66506
      TX352707,2026-07-23,13663,696,14359
      TX208810,2026-07-06,29188,320,29508
      TX843135,2026-03-27,45920,250,46170
      TX520952,2026-07-15,98599,816,99415
      TX772950,2026-01-02,7781,49,7830
      TX983617,2026-01-18,6331,18,6349
      TX134168,2026-03-17,55795,647,56442
      TX247488,2026-02-25,64905,247,65152
      TX524058,2026-08-13,13611,140,13751
      TX664081,2026-09-24,97200,179,97379
      TX594027,2026-03-18,18010,482,18492
      TX752057,2026-08-27,1336,982,2318
      TX291527,2026-02-25,1562,899,2461
      TX723855,2026-07-25,64272,619,64891
      TX158597,2026-07-02,51805,640,52445
      TX836105,2026-05-05,81947,103,82050
      TX903499,2026-03-08,46906,661,47567
      TX970382,2026-08-13,98549,483,99032
      TX143878,2026-10-10,24389,177,24566
      TX416027,2026-08-14,83189,253,83442
      TX582902,2026-06-23,14165,608,14773
      TX424726,2026-10-04,21220,682,21902
      TX421164,2026-08-11,51679,567,52246
      TX994079,2026-08-20,32628,583,33211
      TX233885,2026-04-18,19555,220,19775
      TX230863,2026-09-10,96894,939,97833
      TX238444,2026-12-17,37842,525,38367
      TX289547,2026-07-28,87224,655,87879
      TX628783,2026-04-20,45328,520,45848
      TX585781,2026-03-16,84635,815,85450
      TX808018,2026-03-09,94538,669,95207
      TX399693,2026-07-28,95422,130,95552
      TX964586,2026-01-15,84263,260,84523
      TX202342,2026-01-24,61997,895,62892
      TX635854,2026-05-28,45305,275,45580
      TX560895,2026-08-03,63334,464,63798
      TX191775,2026-12-13,49825,920,50745
      TX717616,2026-05-02,61252,191,61443
      TX224669,2026-10-26,82933,625,83558
      TX201110,2026-04-09,69539,348,69887
      TX985649,2026-02-25,35497,936,36433
      TX963806,2026-05-04,27882,827,28709
      TX276277,2026-07-05,76438,872,77310
      TX729553,2026-04-18,30313,285,30598
      TX343134,2026-09-07,56099,501,56600
      TX530630,2026-02-18,76486,961,77447
      TX436679,2026-07-13,59197,773,59970
      TX273562,2026-06-22,17085,524,17609
      TX108158,2026-05-15,53162,34,53196
      TX919778,2026-11-26,48081,348,48429
      TX230573,2026-09-24,38756,900,39656
      TX610053,2026-01-13,18659,71,18730
      TX448423,2026-02-17,20212,143,20355
      TX733087,2026-04-22,43035,770,43805
      TX502367,2026-11-26,90306,940,91246
      TX142678,2026-07-15,19532,752,20284
      TX420429,2026-02-27,44066,946,45012
      TX517341,2026-09-25,8731,614,9345
      TX551837,2026-08-14,88335,40,88375
      TX220965,2026-02-19,25437,254,25691
      TX239162,2026-10-25,49620,682,50302
      TX206610,2026-07-28,21013,210,21223
      TX297789,2026-04-13,11984,985,12969
      TX295125,2026-05-18,81065,886,81951
      TX675947,2026-12-13,34810,839,35649
      TX330810,2026-05-27,46063,46,46109
      TX787678,2026-02-04,97504,615,98119
      TX923367,2026-04-14,58916,625,59541
      TX102194,2026-10-26,8018,189,8207
      TX114507,2026-10-02,52545,56,52601
      TX567783,2026-07-28,20500,714,21214
      TX172718,2026-02-09,29905,71,29976
      TX128630,2026-11-06,70317,384,70701
      TX702283,2026-11-26,49759,152,49911
      TX556387,2026-08-12,43904,518,44422
      TX661075,2026-08-13,15461,813,16274
      TX410086,2026-02-04,50535,242,50777
      TX848345,2026-04-19,17738,291,18029
      TX406884,2026-02-20,5606,174,5780
      TX416270,2026-10-04,49253,345,49598
      TX367074,2026-02-14,43039,92,43131
      TX757883,2026-01-03,79070,980,80050
      TX271655,2026-04-09,73070,13,73083
      TX925894,2026-01-02,57734,641,58375
      TX200801,2026-01-01,64093,300,64393
      TX500186,2026-03-14,56463,983,57446
      TX966740,2026-09-25,6798,233,7031
      TX283586,2026-03-09,82515,673,83188
      TX325558,2026-04-19,5674,41,5715
      TX471123,2026-05-19,69828,500,70328
      TX663936,2026-05-24,98188,719,98907
      TX243485,2026-11-18,64586,595,65181
      TX869947,2026-12-24,21384,192,21576
      TX670327,2026-04-11,76167,184,76351
      TX849770,2026-07-25,29228,608,29836
      TX356294,2026-01-15,25511,705,26216
      TX420046,2026-10-17,84498,824,85322
      TX731790,2026-08-16,76005,603,76608
      TX475992,2026-06-02,91523,801,92324
      TX648974,2026-04-03,87160,501,87661
      TX168339,2026-02-28,93491,691,94182
      TX817098,2026-09-12,74067,988,75055
      TX243138,2026-09-07,13028,144,13172
      TX147922,2026-10-26,1390,505,1895
      TX264053,2026-07-16,74720,272,74992
      TX564581,2026-09-20,45704,597,46301
      TX457327,2026-12-25,2089,584,2673
      TX782321,2026-12-24,16960,312,17272
      TX447804,2026-07-20,41548,450,41998
      TX631075,2026-04-21,92920,94,93014
      TX646488,2026-07-09,77941,927,78868
      TX585463,2026-05-19,35022,722,35744
      TX108298,2026-06-27,84096,227,84323
      TX979236,2026-08-06,86027,444,86471
      TX659225,2026-05-17,17737,450,18187
      TX303816,2026-02-02,42374,821,43195
      TX954474,2026-06-12,36117,895,37012
      TX544782,2026-11-07,75162,769,75931
      TX293370,2026-03-28,88926,368,89294
      TX508154,2026-04-05,32344,108,32452
      TX554147,2026-06-17,75695,162,75857
      TX278074,2026-08-12,25454,673,26127
      TX855752,2026-09-09,93903,198,94101
      TX807372,2026-03-06,16623,930,17553
      TX599644,2026-09-17,90130,477,90607
      TX827839,2026-05-11,35978,355,36333
      TX148162,2026-01-25,56017,849,56866
      TX643213,2026-02-08,95218,971,96189
      TX772718,2026-10-27,78887,113,79000
      TX142480,2026-12-27,81080,523,81603
      TX955235,2026-10-08,9472,54,9526
      TX850049,2026-11-14,66802,421,67223
      TX352513,2026-01-06,24042,806,24848
      TX357272,2026-07-07,43345,150,43495
      TX679607,2026-11-25,69420,642,70062
      TX756569,2026-06-09,15018,683,15701
      TX855944,2026-02-07,75565,658,76223
      TX352560,2026-09-25,2430,621,3051
      TX647445,2026-05-08,70144,335,70479
      TX293354,2026-06-17,66294,445,66739
      TX137257,2026-07-28,90638,433,91071
      TX917509,2026-05-17,98667,724,99391
      TX296003,2026-01-15,89612,573,90185
      TX486103,2026-04-22,57674,956,58630
      TX242837,2026-01-04,75780,312,76092
      TX679859,2026-11-03,58851,250,59101
      TX652392,2026-12-21,77678,934,78612
      TX305181,2026-05-05,44425,152,44577
      TX409569,2026-05-12,59327,925,60252
      TX397943,2026-08-19,98701,268,98969
      TX248458,2026-07-09,77430,594,78024
      TX438992,2026-04-19,53622,867,54489
      TX330544,2026-09-06,62158,70,62228
      TX836977,2026-11-01,95837,337,96174
      TX844130,2026-10-09,17864,601,18465
      TX211315,2026-12-26,8002,357,8359
      TX531427,2026-01-12,33798,337,34135
      TX515501,2026-11-11,63513,305,63818
      TX869354,2026-10-14,75242,643,75885
      TX456893,2026-10-11,45761,273,46034
      TX543688,2026-05-23,75275,75,75350
      TX533011,2026-05-27,7798,661,8459
      TX419933,2026-08-08,6402,663,7065
      TX382815,2026-06-16,54735,902,55637
      TX900725,2026-04-09,78503,902,79405
      TX146995,2026-11-07,69208,992,70200
      TX468212,2026-06-01,47357,390,47747
      TX903833,2026-02-22,69992,907,70899
      TX137482,2026-07-03,56108,844,56952
      TX106210,2026-08-21,24997,270,25267
      TX259049,2026-04-28,33971,669,34640
      TX588477,2026-06-05,99715,343,100058
      TX717517,2026-09-02,3181,266,3447
      TX835007,2026-03-06,52550,877,53427
      TX811449,2026-11-27,35282,132,35414
      TX735534,2026-02-16,29099,682,29781
      TX914471,2026-06-07,28742,115,28857
      TX419476,2026-06-13,65352,88,65440
      TX795534,2026-10-23,29947,479,30426
      TX705123,2026-11-06,87799,859,88658
      TX297848,2026-02-02,40908,184,41092
      TX541140,2026-10-13,27368,600,27968
      TX694508,2026-05-21,29171,868,30039
      TX956752,2026-02-26,63341,630,63971
      TX176377,2026-12-23,96298,806,97104
      TX862201,2026-11-14,12390,314,12704
      TX108447,2026-08-23,45713,203,45916
      TX424576,2026-02-19,83141,10,83151
      TX583948,2026-10-28,45312,356,45668
      TX432641,2026-04-12,20073,980,21053
      TX374354,2026-10-19,42506,316,42822
      TX347951,2026-05-10,88689,685,89374
      TX741727,2026-04-03,73777,994,74771
      TX914369,2026-12-25,73440,444,73884
      TX763259,2026-11-07,3097,357,3454
      TX464528,2026-12-14,7169,328,7497
      TX855671,2026-01-05,75610,619,76229
      TX113408,2026-10-12,12590,203,12793
      TX242252,2026-02-22,52496,65,52561
      TX539741,2026-10-24,42108,433,42541
      TX823273,2026-02-07,32545,27,32572
      TX444382,2026-10-01,98621,807,99428
      TX907419,2026-02-06,71914,156,72070
      TX959409,2026-10-27,63279,904,64183
      TX280508,2026-04-13,16808,246,17054
      TX634905,2026-07-12,96514,203,96717
      TX875620,2026-11-24,56720,62,56782
      TX706007,2026-05-28,22184,639,22823
      TX632240,2026-08-12,59912,574,60486
      TX781240,2026-07-05,21130,527,21657
      TX823122,2026-06-07,1350,896,2246
      TX668807,2026-02-07,78893,97,78990
      TX870126,2026-12-19,41282,360,41642
      TX229211,2026-06-22,19742,581,20323
      TX336437,2026-01-12,26190,750,26940
      TX856754,2026-03-12,47365,175,47540
      TX135356,2026-04-20,13760,434,14194
      TX983563,2026-05-08,43329,770,44099
      TX709171,2026-04-18,99963,10,99973
      TX418139,2026-09-12,32566,205,32771
      TX180091,2026-07-06,44972,414,45386
      TX831881,2026-12-19,69974,968,70942
      TX325916,2026-02-11,7573,986,8559
      TX584503,2026-04-26,73376,922,74298
      TX707131,2026-01-14,50885,735,51620
      TX798511,2026-01-26,13562,204,13766
      TX770919,2026-04-26,47388,555,47943
      TX294499,2026-10-07,54453,607,55060
      TX912190,2026-10-22,55158,203,55361
      TX225453,2026-07-14,52294,35,52329
      TX603242,2026-09-02,57807,283,58090
      TX536721,2026-10-17,99010,290,99300
      TX757331,2026-03-15,30508,284,30792
      TX184556,2026-06-06,31208,197,31405
      TX165259,2026-04-23,24826,40,24866
      TX851031,2026-08-23,73097,464,73561
      TX365574,2026-10-10,62020,453,62473
      TX991774,2026-10-18,16112,692,16804
      TX811636,2026-06-12,55966,718,56684
      TX479810,2026-04-22,2550,31,2581
      TX771438,2026-07-11,85937,629,86566
      TX872111,2026-08-15,85093,839,85932
      TX630765,2026-02-27,83489,708,84197
      TX791653,2026-11-24,43861,588,44449
      TX835098,2026-01-26,69453,589,70042
      TX259488,2026-11-15,53793,273,54066
      TX306584,2026-08-03,84584,670,85254
      TX316020,2026-07-22,21686,250,21936
      TX911923,2026-07-13,22405,769,23174
      TX682550,2026-01-10,11732,822,12554
      TX605720,2026-07-23,2430,139,2569
      TX513640,2026-01-19,52133,60,52193
      TX782496,2026-02-17,75438,661,76099
      TX395493,2026-05-16,87297,359,87656
      TX392542,2026-03-14,62088,151,62239
      TX760854,2026-08-05,69842,868,70710
      TX278502,2026-01-15,31141,562,31703
      TX790583,2026-12-18,55714,162,55876
      TX254665,2026-02-04,17223,773,17996
      TX780032,2026-02-01,16846,930,17776
      TX633435,2026-01-21,67170,625,67795
      TX952001,2026-05-02,56528,579,57107
      TX627570,2026-07-13,95842,181,96023
      TX419101,2026-01-28,73679,837,74516
      TX261865,2026-05-26,58663,195,58858
      TX472178,2026-12-09,19408,894,20302
      TX833821,2026-06-04,82614,132,82746
      TX771148,2026-06-14,85237,398,85635
      TX730322,2026-10-28,91038,393,91431
      TX776666,2026-02-22,69662,800,70462
      TX869396,2026-04-26,74447,356,74803
      TX585353,2026-05-01,2972,514,3486
      TX805776,2026-05-19,28308,516,28824
      TX506835,2026-05-20,4951,954,5905
      TX649342,2026-09-05,31896,311,32207
      TX345350,2026-06-20,80286,468,80754
      TX744850,2026-10-06,23956,864,24820
      TX432288,2026-07-17,92768,691,93459
      TX781939,2026-09-24,75001,914,75915
      TX211067,2026-06-13,2880,889,3769
      TX263753,2026-06-19,33383,51,33434
      TX307321,2026-07-20,58083,801,58884
      TX905092,2026-07-06,19872,684,20556
      TX869763,2026-06-27,53443,938,54381
      TX651704,2026-03-14,10580,412,10992
      TX405593,2026-03-09,45780,873,46653
      TX583762,2026-03-23,82076,758,82834
      TX640185,2026-12-09,51347,541,51888
      TX542845,2026-07-16,31769,328,32097
      TX737368,2026-10-25,92172,539,92711
      TX114918,2026-01-23,13387,598,13985
      TX861818,2026-05-19,34227,681,34908
      TX664686,2026-05-28,55859,112,55971
      TX928300,2026-02-18,2787,221,3008
      TX269746,2026-09-07,80861,454,81315
      TX667501,2026-07-03,90136,170,90306
      TX750648,2026-06-06,39125,77,39202
      TX455842,2026-12-26,58586,498,59084
      TX807034,2026-01-06,95002,733,95735
      TX570004,2026-08-06,50378,60,50438
      TX793873,2026-05-05,10534,664,11198
      TX738585,2026-08-24,76533,896,77429
      TX343631,2026-07-08,86241,54,86295
      TX567636,2026-10-21,36148,540,36688
      TX693720,2026-11-24,59876,58,59934
      TX207595,2026-01-15,27532,401,27933
      TX491809,2026-03-22,4702,171,4873
      TX710228,2026-12-08,97908,982,98890
      TX589428,2026-06-05,25086,467,25553
      TX272554,2026-09-26,99576,560,100136
      TX304688,2026-05-25,53170,108,53278
      TX690308,2026-12-27,58510,246,58756
      TX441539,2026-10-11,94457,12,94469
      TX269727,2026-02-27,23815,349,24164
      TX271684,2026-10-09,54516,41,54557
      TX739676,2026-10-19,23106,182,23288
      TX879278,2026-04-04,91074,671,91745
      TX939921,2026-04-02,28942,432,29374
      TX760124,2026-05-13,97420,238,97658
      TX469975,2026-01-07,33250,271,33521
      TX562393,2026-04-08,20185,77,20262
      TX457666,2026-02-26,94204,28,94232
      TX319469,2026-01-01,23979,678,24657
      TX819333,2026-07-01,1798,470,2268
      TX776828,2026-09-22,37709,574,38283
      TX533760,2026-07-19,59131,716,59847
      TX593851,2026-03-20,74583,446,75029
      TX150333,2026-06-25,96305,605,96910
      TX932272,2026-04-26,17060,528,17588
      TX719484,2026-09-15,94691,278,94969
      TX615967,2026-10-02,73086,979,74065
      TX150312,2026-07-20,2085,68,2153
      TX979137,2026-05-09,85844,37,85881
      TX248989,2026-08-24,63391,525,63916
      TX119893,2026-02-11,49217,567,49784
      TX326425,2026-09-11,2447,199,2646
      TX299709,2026-04-24,67593,949,68542
      TX254554,2026-03-28,20021,299,20320
      TX579058,2026-04-21,23714,79,23793
      TX194494,2026-05-02,55634,532,56166
      TX364382,2026-02-01,7581,14,7595
      TX906725,2026-09-04,37965,513,38478
      TX305343,2026-01-24,75737,398,76135
      TX288155,2026-06-14,1592,539,2131
      TX144515,2026-12-09,96988,770,97758
      TX327946,2026-08-20,90167,846,91013
      TX623811,2026-10-23,88575,287,88862
      TX610417,2026-07-19,3897,156,4053
      TX188225,2026-04-01,84053,910,84963
      TX979685,2026-10-18,67801,994,68795
      TX996347,2026-05-23,85174,407,85581
      TX751897,2026-07-05,81332,709,82041
      TX378672,2026-11-20,8930,954,9884
      TX509135,2026-12-08,53747,288,54035
      TX120761,2026-12-13,89584,143,89727
      TX247187,2026-09-27,10521,933,11454
      TX855933,2026-12-25,76957,246,77203
      TX222188,2026-01-10,83794,352,84146
      TX803280,2026-08-22,61194,619,61813
      TX868366,2026-02-02,20497,943,21440
      TX665949,2026-11-18,54717,446,55163
      TX481826,2026-03-11,64052,728,64780
      TX917574,2026-05-27,69333,254,69587
      TX145422,2026-09-11,77013,966,77979
      TX169905,2026-11-08,80732,825,81557
      TX751753,2026-08-05,20691,536,21227
      TX985994,2026-11-19,59561,424,59985
      TX360541,2026-10-18,49601,530,50131
      TX220767,2026-10-08,72081,163,72244
      TX783153,2026-04-27,19892,783,20675
      TX363757,2026-12-15,21067,291,21358
      TX806567,2026-10-28,17440,289,17729
      TX855500,2026-11-19,98043,947,99080
      TX775149,2026-02-18,13852,885,14737
      TX667824,2026-04-04,43973,75,44048
      TX354704,2026-10-11,12616,379,12995
      TX444769,2026-12-18,7472,462,7934
      TX946958,2026-02-03,17249,406,17655
      TX492404,2026-01-12,52898,201,53099
      TX950033,2026-06-08,58680,334,59014
      TX238747,2026-06-10,18545,532,19077
      TX133545,2026-10-28,48650,108,48758
      TX553582,2026-02-25,88280,805,89085
      TX572595,2026-09-03,9164,633,9797
      TX686719,2026-11-25,66255,870,67125
      TX457095,2026-08-02,36491,547,37038
      TX904649,2026-03-10,71564,875,72439
      TX298824,2026-09-17,11566,252,11818
      TX693729,2026-10-25,25272,312,25584
      TX305339,2026-05-03,9680,967,10647
      TX706075,2026-12-10,61051,15,61066
      TX811381,2026-12-05,42216,701,42917
      TX405040,2026-12-01,54812,728,55540
      TX652393,2026-12-24,96777,887,97664
      TX441970,2026-10-04,48249,101,48350
      TX567159,2026-02-20,57902,95,57997
      TX272802,2026-08-25,89870,887,90757
      TX706136,2026-12-01,40297,145,40442
      TX888903,2026-10-18,12935,137,13072
      TX305505,2026-01-06,47824,609,48433
      TX771413,2026-10-10,55653,505,56158
      TX705567,2026-11-24,77284,607,77891
      TX787510,2026-07-24,39582,506,40088
      TX716313,2026-08-28,67007,27,67034
      TX105464,2026-05-09,74948,557,75505
      TX210173,2026-05-28,2539,181,2720
      TX239563,2026-03-13,79352,278,79630
      TX502931,2026-12-14,40939,866,41805
      TX771032,2026-09-08,77270,342,77612
      TX435515,2026-02-13,34686,466,35152
      TX601254,2026-11-14,79545,24,79569
      TX517094,2026-02-07,35902,144,36046
      TX106112,2026-04-21,19718,856,20574
      TX969735,2026-05-21,5786,990,6776
      TX790347,2026-09-28,76883,657,77540
      TX551713,2026-04-12,57564,78,57642
      TX762869,2026-08-11,3680,298,3978
      TX317808,2026-07-20,10692,767,11459
      TX231715,2026-09-23,23092,74,23166
      TX917874,2026-07-23,37508,508,38016
      TX631223,2026-05-24,39648,648,40296
      TX528958,2026-01-06,53964,871,54835
      TX616913,2026-10-18,53371,601,53972
      TX959028,2026-12-08,93592,393,93985
      TX552159,2026-10-06,63516,201,63717
      TX812212,2026-08-13,90661,490,91151
      TX433419,2026-07-17,85102,225,85327
      TX103260,2026-10-20,29299,424,29723
      TX621650,2026-12-26,46120,717,46837
      TX618786,2026-03-28,70536,267,70803
      TX384205,2026-11-03,45247,646,45893
      TX371423,2026-01-06,48782,762,49544
      TX107760,2026-09-07,2967,850,3817
      TX838597,2026-08-18,19267,224,19491
      TX897756,2026-05-24,48061,93,48154
      TX513756,2026-11-16,37590,891,38481
      TX187328,2026-08-20,40551,652,41203
      TX810197,2026-03-12,61576,379,61955
      TX637770,2026-02-26,60403,441,60844
      TX114902,2026-11-21,98796,171,98967
      TX260916,2026-05-03,33401,113,33514
      TX956412,2026-07-23,75384,408,75792
      TX399538,2026-06-10,42158,111,42269
      TX285418,2026-06-23,78757,956,79713
      TX511211,2026-10-05,87912,767,88679
      TX541562,2026-01-02,7520,858,8378
      TX917963,2026-06-03,26364,421,26785
      TX130639,2026-01-04,36893,20,36913
      TX328296,2026-01-25,54154,696,54850
      TX535940,2026-04-15,65871,444,66315
      TX437310,2026-05-08,40738,552,41290
      TX321868,2026-06-11,25639,75,25714
      TX483336,2026-05-26,81027,107,81134
      TX673772,2026-09-27,32162,503,32665
      TX129183,2026-01-21,71436,841,72277
      TX127746,2026-05-03,69516,524,70040
      TX576409,2026-04-25,8610,309,8919
      TX639681,2026-04-01,70810,849,71659
      TX448637,2026-05-06,60780,814,61594
      TX197005,2026-04-03,21146,567,21713
      TX690821,2026-11-19,67598,307,67905
      TX487129,2026-11-09,82177,667,82844
      TX540177,2026-05-03,3922,180,4102
      TX629888,2026-08-01,74554,165,74719
      TX441310,2026-08-27,10161,614,10775
      TX938136,2026-03-07,78553,505,79058
      TX640162,2026-01-01,33837,61,33898
      TX922031,2026-08-16,26607,330,26937
      TX955671,2026-06-07,62541,305,62846
      TX221271,2026-09-07,68381,768,69149
      TX148508,2026-05-24,29000,954,29954
      TX220038,2026-05-22,62233,646,62879
      TX121710,2026-10-12,94855,567,95422
      TX912596,2026-01-27,43143,36,43179
      TX703841,2026-09-12,34752,528,35280
      TX377578,2026-03-13,42401,742,43143
      TX978433,2026-03-03,51812,681,52493
      TX884305,2026-02-08,79208,559,79767
      TX150500,2026-07-05,44886,68,44954
      TX825933,2026-06-06,38794,407,39201
      TX492204,2026-09-06,3509,300,3809
      TX178265,2026-01-24,30965,28,30993
      TX384662,2026-09-18,17831,464,18295
      TX958044,2026-06-08,51882,355,52237
      TX471216,2026-12-28,18696,499,19195
      TX531214,2026-07-03,91046,844,91890
      TX377429,2026-09-06,50317,447,50764
      TX805569,2026-04-01,78671,968,79639
      TX792625,2026-05-19,72883,578,73461
      TX521200,2026-01-22,93626,570,94196
    check_ledger.py: |
      import csv
      import sys

      with open("ledger.csv") as file:
          for row in csv.DictReader(file):
              if int(row["net"]) + int(row["fee"]) != int(row["gross"]):
                  sys.exit(f"rejected: {row['id']}")
      print("ledger ok")
  answer: TX855500
  test: |
    import hashlib
    from pathlib import Path
    names = 'ledger.csv check_ledger.py'.split()
    lines = [line.rstrip() for name in names for line in Path(name).read_text().splitlines()]
    assert hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:16] == "cc606d72e31716e8"
- id: run-question-en-large-1
  kind: run
  split: unseen
  prompt: If you run the monthly report the way the README says, how many storm alerts does it show? Only the number, please.
  files:
    readings/station-01.csv: |
      time,pressure
      2026-05-01T02:00,989.4
      2026-05-02T09:00,1010.2
      2026-05-03T19:00,1020.1
      2026-05-04T16:00,1033.4
      2026-05-05T04:00,1031.2
      2026-05-06T23:00,985.5
      2026-05-07T04:00,1016.8
      2026-05-08T14:00,972.7
      2026-05-09T21:00,1004.0
      2026-05-10T18:00,1028.2
      2026-05-11T23:00,1001.3
      2026-05-12T13:00,987.9
      2026-05-13T16:00,1018.5
      2026-05-14T22:00,1024.0
      2026-05-15T22:00,1023.1
      2026-05-16T11:00,1029.3
      2026-05-17T22:00,1029.2
      2026-05-18T00:00,993.7
      2026-05-19T21:00,970.7
      2026-05-20T10:00,985.6
      2026-05-21T15:00,979.5
      2026-05-22T06:00,1013.4
      2026-05-23T23:00,1029.2
      2026-05-24T07:00,1007.3
    readings/station-02.csv: |
      time,pressure
      2026-05-01T12:00,992.3
      2026-05-02T15:00,1017.4
      2026-05-03T05:00,996.9
      2026-05-04T06:00,1008.6
      2026-05-05T08:00,1008.5
      2026-05-06T14:00,973.5
      2026-05-07T22:00,1021.9
      2026-05-08T17:00,1039.6
      2026-05-09T04:00,1018.0
      2026-05-10T11:00,1037.5
      2026-05-11T09:00,971.5
      2026-05-12T14:00,1018.5
      2026-05-13T22:00,1012.0
      2026-05-14T14:00,1022.8
      2026-05-15T08:00,1039.5
      2026-05-16T01:00,984.8
      2026-05-17T06:00,1016.7
      2026-05-18T01:00,1034.9
      2026-05-19T05:00,1007.7
      2026-05-20T17:00,974.2
      2026-05-21T02:00,1025.8
      2026-05-22T11:00,1010.8
      2026-05-23T01:00,1012.6
      2026-05-24T16:00,1017.2
    readings/station-03.csv: |
      time,pressure
      2026-05-01T08:00,1014.7
      2026-05-02T16:00,978.8
      2026-05-03T19:00,1002.6
      2026-05-04T20:00,1000.0
      2026-05-05T09:00,983.6
      2026-05-06T12:00,1021.0
      2026-05-07T09:00,1023.8
      2026-05-08T09:00,1032.0
      2026-05-09T01:00,1022.8
      2026-05-10T21:00,988.2
      2026-05-11T15:00,970.0
      2026-05-12T04:00,1006.9
      2026-05-13T15:00,992.8
      2026-05-14T22:00,1012.1
      2026-05-15T21:00,993.3
      2026-05-16T07:00,999.1
      2026-05-17T14:00,971.6
      2026-05-18T02:00,1033.8
      2026-05-19T01:00,1039.3
      2026-05-20T02:00,1020.4
      2026-05-21T11:00,990.4
      2026-05-22T09:00,1011.6
      2026-05-23T03:00,1034.3
      2026-05-24T13:00,992.5
    readings/station-04.csv: |
      time,pressure
      2026-05-01T10:00,1007.7
      2026-05-02T14:00,1024.7
      2026-05-03T19:00,1018.1
      2026-05-04T02:00,998.8
      2026-05-05T12:00,1016.7
      2026-05-06T16:00,1023.6
      2026-05-07T13:00,977.8
      2026-05-08T22:00,1035.4
      2026-05-09T09:00,1008.4
      2026-05-10T13:00,1016.1
      2026-05-11T23:00,1017.8
      2026-05-12T19:00,1037.7
      2026-05-13T07:00,1006.8
      2026-05-14T21:00,979.5
      2026-05-15T02:00,976.0
      2026-05-16T10:00,1018.3
      2026-05-17T01:00,1028.8
      2026-05-18T09:00,970.6
      2026-05-19T12:00,988.6
      2026-05-20T05:00,973.2
      2026-05-21T04:00,1039.6
      2026-05-22T05:00,1022.5
      2026-05-23T22:00,972.4
      2026-05-24T15:00,977.8
    readings/station-05.csv: |
      time,pressure
      2026-05-01T13:00,1005.7
      2026-05-02T16:00,978.9
      2026-05-03T22:00,991.8
      2026-05-04T09:00,989.9
      2026-05-05T01:00,974.1
      2026-05-06T02:00,1016.5
      2026-05-07T18:00,1034.5
      2026-05-08T11:00,1007.0
      2026-05-09T17:00,978.8
      2026-05-10T07:00,989.4
      2026-05-11T03:00,1003.9
      2026-05-12T00:00,989.1
      2026-05-13T20:00,1005.9
      2026-05-14T08:00,1031.5
      2026-05-15T10:00,1000.8
      2026-05-16T16:00,985.1
      2026-05-17T06:00,1027.7
      2026-05-18T22:00,970.8
      2026-05-19T06:00,1034.9
      2026-05-20T11:00,1005.7
      2026-05-21T21:00,1014.0
      2026-05-22T08:00,972.7
      2026-05-23T09:00,998.1
      2026-05-24T02:00,998.1
    readings/station-06.csv: |
      time,pressure
      2026-05-01T14:00,997.5
      2026-05-02T09:00,982.1
      2026-05-03T10:00,1019.5
      2026-05-04T17:00,984.4
      2026-05-05T05:00,1016.3
      2026-05-06T12:00,1031.4
      2026-05-07T18:00,1039.2
      2026-05-08T08:00,1038.8
      2026-05-09T23:00,1011.0
      2026-05-10T13:00,1019.1
      2026-05-11T05:00,1010.3
      2026-05-12T04:00,1002.5
      2026-05-13T05:00,992.9
      2026-05-14T10:00,1030.0
      2026-05-15T09:00,1021.8
      2026-05-16T21:00,997.5
      2026-05-17T08:00,998.8
      2026-05-18T07:00,1011.3
      2026-05-19T07:00,1024.1
      2026-05-20T09:00,972.6
      2026-05-21T07:00,1003.2
      2026-05-22T23:00,1028.4
      2026-05-23T00:00,1018.4
      2026-05-24T21:00,1008.7
    readings/station-07.csv: |
      time,pressure
      2026-05-01T06:00,1022.1
      2026-05-02T17:00,1034.5
      2026-05-03T17:00,990.4
      2026-05-04T03:00,999.3
      2026-05-05T12:00,1031.7
      2026-05-06T11:00,1013.9
      2026-05-07T16:00,994.6
      2026-05-08T16:00,1017.4
      2026-05-09T08:00,985.8
      2026-05-10T20:00,982.4
      2026-05-11T00:00,1039.8
      2026-05-12T16:00,1030.5
      2026-05-13T18:00,1009.8
      2026-05-14T10:00,1008.9
      2026-05-15T13:00,1004.8
      2026-05-16T18:00,1005.2
      2026-05-17T10:00,1025.3
      2026-05-18T08:00,1027.4
      2026-05-19T02:00,975.0
      2026-05-20T13:00,1017.2
      2026-05-21T00:00,1036.2
      2026-05-22T07:00,995.0
      2026-05-23T11:00,976.9
      2026-05-24T05:00,1036.5
    readings/station-08.csv: |
      time,pressure
      2026-05-01T18:00,1017.1
      2026-05-02T05:00,1015.8
      2026-05-03T12:00,1018.2
      2026-05-04T15:00,987.8
      2026-05-05T06:00,1037.4
      2026-05-06T16:00,1038.1
      2026-05-07T10:00,1011.6
      2026-05-08T12:00,982.3
      2026-05-09T20:00,1035.1
      2026-05-10T21:00,1019.7
      2026-05-11T01:00,1030.7
      2026-05-12T04:00,982.3
      2026-05-13T07:00,1004.0
      2026-05-14T13:00,985.0
      2026-05-15T19:00,999.7
      2026-05-16T16:00,1000.2
      2026-05-17T06:00,1026.9
      2026-05-18T22:00,977.0
      2026-05-19T11:00,973.8
      2026-05-20T08:00,1003.2
      2026-05-21T22:00,1039.7
      2026-05-22T21:00,1021.8
      2026-05-23T09:00,1020.8
      2026-05-24T09:00,972.5
    readings/station-09.csv: |
      time,pressure
      2026-05-01T15:00,991.6
      2026-05-02T08:00,1001.8
      2026-05-03T14:00,1001.1
      2026-05-04T13:00,979.2
      2026-05-05T05:00,1018.8
      2026-05-06T16:00,980.6
      2026-05-07T04:00,980.1
      2026-05-08T16:00,998.8
      2026-05-09T17:00,1004.3
      2026-05-10T03:00,1010.8
      2026-05-11T12:00,1019.6
      2026-05-12T23:00,1025.6
      2026-05-13T18:00,974.3
      2026-05-14T04:00,996.5
      2026-05-15T06:00,1021.8
      2026-05-16T00:00,1028.4
      2026-05-17T16:00,1025.7
      2026-05-18T11:00,1040.0
      2026-05-19T02:00,979.6
      2026-05-20T16:00,1006.1
      2026-05-21T00:00,1017.4
      2026-05-22T20:00,1012.0
      2026-05-23T04:00,985.8
      2026-05-24T12:00,977.0
    readings/station-10.csv: |
      time,pressure
      2026-05-01T20:00,976.3
      2026-05-02T03:00,970.9
      2026-05-03T09:00,971.1
      2026-05-04T11:00,1004.2
      2026-05-05T22:00,1006.4
      2026-05-06T04:00,1039.3
      2026-05-07T05:00,1019.3
      2026-05-08T23:00,1040.0
      2026-05-09T01:00,1000.9
      2026-05-10T08:00,1010.3
      2026-05-11T12:00,979.7
      2026-05-12T12:00,1030.8
      2026-05-13T13:00,991.8
      2026-05-14T04:00,1003.7
      2026-05-15T15:00,1029.5
      2026-05-16T20:00,984.8
      2026-05-17T04:00,998.7
      2026-05-18T06:00,985.9
      2026-05-19T13:00,1013.8
      2026-05-20T04:00,997.8
      2026-05-21T02:00,976.2
      2026-05-22T17:00,1033.6
      2026-05-23T15:00,998.0
      2026-05-24T19:00,1028.7
    readings/station-11.csv: |
      time,pressure
      2026-05-01T03:00,1022.7
      2026-05-02T14:00,1001.2
      2026-05-03T04:00,1018.7
      2026-05-04T01:00,1037.3
      2026-05-05T14:00,1029.6
      2026-05-06T22:00,977.5
      2026-05-07T08:00,1013.9
      2026-05-08T13:00,1017.5
      2026-05-09T02:00,984.7
      2026-05-10T08:00,1008.7
      2026-05-11T16:00,1035.6
      2026-05-12T00:00,1008.5
      2026-05-13T13:00,1027.5
      2026-05-14T22:00,1023.6
      2026-05-15T02:00,970.0
      2026-05-16T15:00,1013.7
      2026-05-17T19:00,1030.6
      2026-05-18T16:00,1031.7
      2026-05-19T06:00,1040.0
      2026-05-20T21:00,1034.6
      2026-05-21T13:00,997.3
      2026-05-22T20:00,993.3
      2026-05-23T05:00,976.6
      2026-05-24T12:00,1010.6
    readings/station-12.csv: |
      time,pressure
      2026-05-01T08:00,980.7
      2026-05-02T16:00,997.9
      2026-05-03T23:00,1000.4
      2026-05-04T01:00,981.9
      2026-05-05T06:00,997.3
      2026-05-06T03:00,1034.4
      2026-05-07T12:00,1036.5
      2026-05-08T04:00,990.3
      2026-05-09T22:00,995.6
      2026-05-10T23:00,1033.9
      2026-05-11T10:00,972.8
      2026-05-12T19:00,993.9
      2026-05-13T06:00,977.9
      2026-05-14T09:00,971.3
      2026-05-15T15:00,1025.8
      2026-05-16T14:00,994.9
      2026-05-17T17:00,971.7
      2026-05-18T13:00,1003.9
      2026-05-19T15:00,994.4
      2026-05-20T17:00,1003.1
      2026-05-21T14:00,1008.0
      2026-05-22T14:00,1011.4
      2026-05-23T03:00,1039.5
      2026-05-24T23:00,1035.1
    readings/station-13.csv: |
      time,pressure
      2026-05-01T06:00,985.5
      2026-05-02T13:00,982.9
      2026-05-03T16:00,974.1
      2026-05-04T22:00,984.9
      2026-05-05T08:00,1014.2
      2026-05-06T04:00,988.6
      2026-05-07T01:00,1008.7
      2026-05-08T22:00,1034.5
      2026-05-09T23:00,977.7
      2026-05-10T17:00,994.5
      2026-05-11T07:00,1021.0
      2026-05-12T07:00,973.7
      2026-05-13T15:00,1016.3
      2026-05-14T05:00,1032.1
      2026-05-15T15:00,991.6
      2026-05-16T23:00,990.5
      2026-05-17T04:00,1017.6
      2026-05-18T18:00,1015.9
      2026-05-19T07:00,1029.3
      2026-05-20T10:00,1015.7
      2026-05-21T10:00,1015.1
      2026-05-22T10:00,1032.1
      2026-05-23T02:00,974.9
      2026-05-24T09:00,1000.0
    readings/station-14.csv: |
      time,pressure
      2026-05-01T01:00,1037.8
      2026-05-02T15:00,1005.8
      2026-05-03T23:00,1025.9
      2026-05-04T13:00,991.0
      2026-05-05T14:00,971.5
      2026-05-06T00:00,1023.2
      2026-05-07T06:00,998.1
      2026-05-08T02:00,1024.8
      2026-05-09T00:00,1006.6
      2026-05-10T13:00,1032.5
      2026-05-11T12:00,986.6
      2026-05-12T18:00,979.0
      2026-05-13T22:00,992.1
      2026-05-14T20:00,1022.0
      2026-05-15T20:00,1020.5
      2026-05-16T18:00,1037.3
      2026-05-17T09:00,1018.2
      2026-05-18T07:00,1004.3
      2026-05-19T17:00,1038.0
      2026-05-20T05:00,1038.2
      2026-05-21T18:00,1019.1
      2026-05-22T10:00,974.8
      2026-05-23T08:00,986.7
      2026-05-24T18:00,992.5
    readings/station-15.csv: |
      time,pressure
      2026-05-01T08:00,971.8
      2026-05-02T17:00,971.7
      2026-05-03T17:00,1032.1
      2026-05-04T20:00,979.0
      2026-05-05T15:00,987.6
      2026-05-06T10:00,983.3
      2026-05-07T19:00,982.6
      2026-05-08T12:00,988.7
      2026-05-09T19:00,981.0
      2026-05-10T03:00,1006.1
      2026-05-11T06:00,974.4
      2026-05-12T09:00,977.9
      2026-05-13T19:00,1009.6
      2026-05-14T05:00,1036.7
      2026-05-15T06:00,1013.1
      2026-05-16T15:00,1035.9
      2026-05-17T11:00,1011.8
      2026-05-18T20:00,1013.4
      2026-05-19T02:00,980.2
      2026-05-20T21:00,970.0
      2026-05-21T05:00,972.1
      2026-05-22T02:00,984.2
      2026-05-23T21:00,991.1
      2026-05-24T17:00,1036.8
    readings/station-16.csv: |
      time,pressure
      2026-05-01T12:00,977.7
      2026-05-02T03:00,1009.7
      2026-05-03T14:00,996.8
      2026-05-04T16:00,994.4
      2026-05-05T06:00,988.1
      2026-05-06T14:00,1029.6
      2026-05-07T21:00,979.3
      2026-05-08T15:00,1033.6
      2026-05-09T17:00,982.7
      2026-05-10T13:00,1001.3
      2026-05-11T05:00,1024.0
      2026-05-12T05:00,989.8
      2026-05-13T00:00,986.3
      2026-05-14T12:00,979.7
      2026-05-15T18:00,1035.5
      2026-05-16T03:00,983.8
      2026-05-17T17:00,1012.1
      2026-05-18T17:00,991.8
      2026-05-19T03:00,982.0
      2026-05-20T10:00,1038.4
      2026-05-21T12:00,1014.5
      2026-05-22T21:00,1036.5
      2026-05-23T19:00,980.7
      2026-05-24T16:00,998.1
    readings/station-17.csv: |
      time,pressure
      2026-05-01T03:00,1014.0
      2026-05-02T22:00,1004.6
      2026-05-03T16:00,975.4
      2026-05-04T11:00,995.5
      2026-05-05T06:00,978.5
      2026-05-06T09:00,996.4
      2026-05-07T03:00,1030.4
      2026-05-08T10:00,1026.2
      2026-05-09T20:00,1025.7
      2026-05-10T01:00,1002.9
      2026-05-11T09:00,1015.6
      2026-05-12T05:00,1003.6
      2026-05-13T08:00,997.1
      2026-05-14T10:00,982.4
      2026-05-15T00:00,1008.8
      2026-05-16T22:00,999.0
      2026-05-17T19:00,994.4
      2026-05-18T09:00,1007.7
      2026-05-19T17:00,1028.6
      2026-05-20T13:00,997.6
      2026-05-21T03:00,1015.6
      2026-05-22T07:00,1036.3
      2026-05-23T19:00,978.0
      2026-05-24T01:00,1023.0
    readings/station-18.csv: |
      time,pressure
      2026-05-01T06:00,1021.9
      2026-05-02T05:00,1031.4
      2026-05-03T06:00,1006.8
      2026-05-04T02:00,979.4
      2026-05-05T11:00,1003.5
      2026-05-06T10:00,1005.6
      2026-05-07T06:00,986.1
      2026-05-08T07:00,1011.9
      2026-05-09T18:00,993.7
      2026-05-10T14:00,1025.7
      2026-05-11T22:00,1039.3
      2026-05-12T19:00,1002.2
      2026-05-13T17:00,1011.6
      2026-05-14T04:00,999.0
      2026-05-15T05:00,1035.6
      2026-05-16T03:00,992.2
      2026-05-17T10:00,973.2
      2026-05-18T08:00,1036.4
      2026-05-19T00:00,973.8
      2026-05-20T19:00,1004.8
      2026-05-21T15:00,1037.7
      2026-05-22T16:00,1011.8
      2026-05-23T20:00,1011.5
      2026-05-24T14:00,1005.3
    readings/station-19.csv: |
      time,pressure
      2026-05-01T12:00,993.1
      2026-05-02T15:00,976.5
      2026-05-03T01:00,976.9
      2026-05-04T23:00,1000.2
      2026-05-05T03:00,1019.3
      2026-05-06T01:00,982.3
      2026-05-07T05:00,1002.8
      2026-05-08T07:00,1018.9
      2026-05-09T17:00,1006.2
      2026-05-10T15:00,974.8
      2026-05-11T10:00,973.2
      2026-05-12T05:00,1020.3
      2026-05-13T04:00,1013.4
      2026-05-14T23:00,1019.9
      2026-05-15T19:00,1016.1
      2026-05-16T03:00,1034.9
      2026-05-17T01:00,1006.9
      2026-05-18T09:00,1011.5
      2026-05-19T18:00,1004.2
      2026-05-20T19:00,1028.4
      2026-05-21T21:00,992.5
      2026-05-22T20:00,1025.4
      2026-05-23T12:00,1001.9
      2026-05-24T05:00,1012.2
    readings/station-20.csv: |
      time,pressure
      2026-05-01T19:00,1020.0
      2026-05-02T21:00,1003.1
      2026-05-03T18:00,1024.4
      2026-05-04T01:00,1000.3
      2026-05-05T20:00,1001.3
      2026-05-06T08:00,975.3
      2026-05-07T09:00,1002.4
      2026-05-08T08:00,970.4
      2026-05-09T00:00,988.5
      2026-05-10T23:00,1033.4
      2026-05-11T01:00,1023.5
      2026-05-12T08:00,993.7
      2026-05-13T09:00,981.9
      2026-05-14T16:00,1014.3
      2026-05-15T06:00,1023.7
      2026-05-16T19:00,1025.6
      2026-05-17T21:00,1030.8
      2026-05-18T23:00,1021.0
      2026-05-19T07:00,1027.0
      2026-05-20T20:00,1005.7
      2026-05-21T06:00,987.5
      2026-05-22T15:00,972.4
      2026-05-23T04:00,970.0
      2026-05-24T23:00,1027.6
    readings/station-21.csv: |
      time,pressure
      2026-05-01T09:00,1033.6
      2026-05-02T16:00,1029.6
      2026-05-03T13:00,974.0
      2026-05-04T19:00,987.6
      2026-05-05T06:00,1006.6
      2026-05-06T10:00,1020.1
      2026-05-07T16:00,976.5
      2026-05-08T17:00,1015.7
      2026-05-09T07:00,1032.9
      2026-05-10T07:00,978.8
      2026-05-11T08:00,988.8
      2026-05-12T18:00,1028.5
      2026-05-13T17:00,1018.2
      2026-05-14T05:00,1011.2
      2026-05-15T16:00,1006.6
      2026-05-16T22:00,1000.0
      2026-05-17T05:00,1028.6
      2026-05-18T15:00,998.8
      2026-05-19T23:00,976.7
      2026-05-20T09:00,984.7
      2026-05-21T15:00,1017.9
      2026-05-22T15:00,981.0
      2026-05-23T11:00,982.0
      2026-05-24T15:00,1032.2
    readings/station-22.csv: |
      time,pressure
      2026-05-01T23:00,1028.6
      2026-05-02T22:00,1004.3
      2026-05-03T10:00,1038.3
      2026-05-04T23:00,996.8
      2026-05-05T02:00,1017.9
      2026-05-06T20:00,982.4
      2026-05-07T05:00,1027.1
      2026-05-08T23:00,1021.6
      2026-05-09T06:00,1008.6
      2026-05-10T06:00,1024.9
      2026-05-11T06:00,1036.2
      2026-05-12T11:00,972.9
      2026-05-13T03:00,973.5
      2026-05-14T14:00,1033.8
      2026-05-15T13:00,970.9
      2026-05-16T20:00,1028.3
      2026-05-17T10:00,1010.0
      2026-05-18T03:00,987.8
      2026-05-19T10:00,1039.7
      2026-05-20T17:00,982.9
      2026-05-21T05:00,997.2
      2026-05-22T07:00,970.2
      2026-05-23T21:00,1030.3
      2026-05-24T22:00,994.1
    readings/station-23.csv: |
      time,pressure
      2026-05-01T07:00,982.8
      2026-05-02T05:00,995.0
      2026-05-03T19:00,1035.7
      2026-05-04T23:00,1016.7
      2026-05-05T20:00,994.4
      2026-05-06T21:00,998.6
      2026-05-07T15:00,985.9
      2026-05-08T00:00,1020.0
      2026-05-09T23:00,996.0
      2026-05-10T11:00,1027.8
      2026-05-11T04:00,982.6
      2026-05-12T23:00,990.7
      2026-05-13T00:00,1025.8
      2026-05-14T01:00,1032.1
      2026-05-15T11:00,1037.5
      2026-05-16T01:00,1014.3
      2026-05-17T15:00,1016.0
      2026-05-18T01:00,1008.6
      2026-05-19T13:00,973.3
      2026-05-20T00:00,1005.6
      2026-05-21T14:00,1022.0
      2026-05-22T02:00,987.2
      2026-05-23T09:00,1016.6
      2026-05-24T17:00,992.9
    readings/station-24.csv: |
      time,pressure
      2026-05-01T07:00,1027.4
      2026-05-02T10:00,1019.8
      2026-05-03T13:00,971.6
      2026-05-04T18:00,986.5
      2026-05-05T05:00,1037.1
      2026-05-06T08:00,986.9
      2026-05-07T00:00,998.2
      2026-05-08T09:00,989.7
      2026-05-09T15:00,1037.9
      2026-05-10T05:00,1023.9
      2026-05-11T22:00,985.6
      2026-05-12T02:00,984.1
      2026-05-13T18:00,1037.3
      2026-05-14T01:00,973.6
      2026-05-15T22:00,985.5
      2026-05-16T10:00,1012.1
      2026-05-17T18:00,998.0
      2026-05-18T16:00,1008.0
      2026-05-19T07:00,1009.4
      2026-05-20T04:00,981.3
      2026-05-21T18:00,992.3
      2026-05-22T23:00,976.2
      2026-05-23T17:00,1006.4
      2026-05-24T19:00,1036.8
    readings/station-25.csv: |
      time,pressure
      2026-05-01T16:00,1035.3
      2026-05-02T14:00,1023.3
      2026-05-03T02:00,1011.8
      2026-05-04T13:00,1014.3
      2026-05-05T09:00,1023.3
      2026-05-06T11:00,1009.7
      2026-05-07T06:00,1037.7
      2026-05-08T22:00,1035.4
      2026-05-09T20:00,978.8
      2026-05-10T07:00,979.5
      2026-05-11T09:00,1033.1
      2026-05-12T03:00,1009.7
      2026-05-13T13:00,993.8
      2026-05-14T23:00,1013.4
      2026-05-15T18:00,978.8
      2026-05-16T00:00,1007.3
      2026-05-17T16:00,995.4
      2026-05-18T18:00,1011.6
      2026-05-19T15:00,972.2
      2026-05-20T04:00,983.4
      2026-05-21T16:00,1020.9
      2026-05-22T12:00,1007.5
      2026-05-23T20:00,999.7
      2026-05-24T07:00,972.7
    readings/station-26.csv: |
      time,pressure
      2026-05-01T06:00,985.9
      2026-05-02T17:00,982.4
      2026-05-03T15:00,1028.8
      2026-05-04T10:00,1034.4
      2026-05-05T13:00,989.4
      2026-05-06T06:00,999.3
      2026-05-07T06:00,1031.8
      2026-05-08T05:00,977.9
      2026-05-09T15:00,990.5
      2026-05-10T06:00,979.5
      2026-05-11T02:00,992.9
      2026-05-12T02:00,1009.6
      2026-05-13T12:00,1021.6
      2026-05-14T11:00,1014.8
      2026-05-15T06:00,1034.2
      2026-05-16T14:00,990.2
      2026-05-17T14:00,986.3
      2026-05-18T10:00,984.5
      2026-05-19T14:00,1011.0
      2026-05-20T16:00,970.8
      2026-05-21T13:00,1004.6
      2026-05-22T03:00,1037.9
      2026-05-23T04:00,995.1
      2026-05-24T21:00,1020.9
    readings/station-27.csv: |
      time,pressure
      2026-05-01T17:00,997.3
      2026-05-02T22:00,987.6
      2026-05-03T22:00,1007.3
      2026-05-04T00:00,971.5
      2026-05-05T13:00,1021.4
      2026-05-06T06:00,1032.6
      2026-05-07T03:00,1017.8
      2026-05-08T05:00,1024.8
      2026-05-09T18:00,1038.8
      2026-05-10T11:00,1038.3
      2026-05-11T13:00,993.6
      2026-05-12T08:00,1025.7
      2026-05-13T03:00,979.4
      2026-05-14T11:00,992.9
      2026-05-15T19:00,995.7
      2026-05-16T05:00,1012.5
      2026-05-17T21:00,1030.5
      2026-05-18T01:00,983.8
      2026-05-19T11:00,1004.5
      2026-05-20T09:00,995.7
      2026-05-21T10:00,978.9
      2026-05-22T12:00,994.5
      2026-05-23T06:00,977.3
      2026-05-24T07:00,1019.9
    readings/station-28.csv: |
      time,pressure
      2026-05-01T12:00,1036.2
      2026-05-02T03:00,1038.3
      2026-05-03T13:00,1009.5
      2026-05-04T23:00,979.7
      2026-05-05T18:00,1034.0
      2026-05-06T18:00,993.4
      2026-05-07T23:00,989.1
      2026-05-08T16:00,1031.7
      2026-05-09T22:00,996.8
      2026-05-10T18:00,1005.1
      2026-05-11T19:00,990.9
      2026-05-12T10:00,1018.6
      2026-05-13T03:00,1009.2
      2026-05-14T07:00,1036.0
      2026-05-15T05:00,1025.8
      2026-05-16T05:00,975.4
      2026-05-17T04:00,976.6
      2026-05-18T14:00,1005.9
      2026-05-19T23:00,972.2
      2026-05-20T16:00,1008.0
      2026-05-21T08:00,1008.4
      2026-05-22T20:00,1014.8
      2026-05-23T11:00,993.1
      2026-05-24T00:00,996.4
    README.md: |
      # Weather stations

      To print the monthly report:

          python tools/report.py readings
    tools/report.py: |
      import csv
      import sys
      from pathlib import Path

      alerts = 0
      for path in Path(sys.argv[1]).glob("*.csv"):
          values = [float(row["pressure"]) for row in csv.DictReader(path.open())]
          alerts += sum(before - after > 30 for before, after in zip(values, values[1:]))
      print("Storm alerts:", alerts)
  answer: '100'
  test: |
    import hashlib
    from pathlib import Path
    names = 'readings/station-01.csv readings/station-02.csv readings/station-03.csv readings/station-04.csv readings/station-05.csv readings/station-06.csv readings/station-07.csv readings/station-08.csv readings/station-09.csv readings/station-10.csv readings/station-11.csv readings/station-12.csv readings/station-13.csv readings/station-14.csv readings/station-15.csv readings/station-16.csv readings/station-17.csv readings/station-18.csv readings/station-19.csv readings/station-20.csv readings/station-21.csv readings/station-22.csv readings/station-23.csv readings/station-24.csv readings/station-25.csv readings/station-26.csv readings/station-27.csv readings/station-28.csv README.md tools/report.py'.split()
    lines = [line.rstrip() for name in names for line in Path(name).read_text().splitlines()]
    assert hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:16] == "e5dfe2bef7f07081"
- id: edit-order-en-small-1
  kind: edit
  split: unseen
  prompt: Set the cache timeout in settings.toml to 120. Leave the other settings as they are.
  files:
    settings.toml: |
      [server]
      host = "0.0.0.0"
      timeout = 30

      [cache]
      size_mb = 256
      timeout = 30

      [log]
      level = "info"
  after:
    settings.toml: |
      [server]
      host = "0.0.0.0"
      timeout = 30

      [cache]
      size_mb = 256
      timeout = 120

      [log]
      level = "info"
- id: edit-statement-en-small-1
  kind: edit
  split: unseen
  prompt: Our phone number is now 555-0188, but the contact page still shows the old one.
  files:
    site/contact.html: |
      <h1>Harbour Bakery</h1>
      <p>Open Tuesday to Sunday, 7:00 to 15:00.</p>
      <p>Phone: 555-0142</p>
      <p>Fax: 555-0143</p>
    site/index.html: |
      <h1>Harbour Bakery</h1>
      <p>Fresh bread every morning.</p>
      <a href="contact.html">Contact</a>
  after:
    site/contact.html: |
      <h1>Harbour Bakery</h1>
      <p>Open Tuesday to Sunday, 7:00 to 15:00.</p>
      <p>Phone: 555-0188</p>
      <p>Fax: 555-0143</p>
    site/index.html: |
      <h1>Harbour Bakery</h1>
      <p>Fresh bread every morning.</p>
      <a href="contact.html">Contact</a>
- id: edit-order-ja-large-1
  kind: edit
  split: unseen
  prompt: zaiko.csv で、品番 P-3289 の在庫数を 75 に変更してください。ほかの値は変えないでください。
  files:
    zaiko.csv: |
      品番,品名,在庫数,単価,入荷日
      P-3001,軸受,897,3505,2026-02-12
      P-3002,ナット,845,1773,2026-03-04
      P-3003,ワッシャー,891,3690,2026-12-28
      P-3004,ナット,269,1289,2026-11-15
      P-3005,ボルト,544,328,2026-02-02
      P-3006,軸受,272,2384,2026-04-09
      P-3007,ワッシャー,442,432,2026-06-07
      P-3008,ばね,131,2062,2026-05-10
      P-3009,ワッシャー,106,1144,2026-09-02
      P-3010,ナット,671,1863,2026-02-15
      P-3011,ばね,10,199,2026-01-04
      P-3012,ばね,604,3222,2026-11-28
      P-3013,ワッシャー,362,3477,2026-09-20
      P-3014,軸受,862,1774,2026-08-19
      P-3015,ばね,372,118,2026-02-07
      P-3016,ボルト,276,2995,2026-11-15
      P-3017,軸受,432,983,2026-04-17
      P-3018,ワッシャー,509,201,2026-12-22
      P-3019,ワッシャー,598,3958,2026-08-06
      P-3020,ボルト,733,336,2026-01-17
      P-3021,ワッシャー,288,3396,2026-02-20
      P-3022,ばね,588,3470,2026-03-04
      P-3023,ナット,217,615,2026-07-07
      P-3024,ワッシャー,290,2403,2026-01-18
      P-3025,ばね,438,99,2026-09-28
      P-3026,軸受,416,1222,2026-11-02
      P-3027,ワッシャー,900,564,2026-01-11
      P-3028,ボルト,65,632,2026-02-27
      P-3029,ボルト,64,3467,2026-12-05
      P-3030,ナット,562,1764,2026-11-25
      P-3031,ワッシャー,98,2843,2026-04-20
      P-3032,ボルト,408,2522,2026-02-12
      P-3033,ばね,561,256,2026-05-14
      P-3034,ボルト,77,287,2026-10-08
      P-3035,ばね,667,2918,2026-05-22
      P-3036,ワッシャー,302,2661,2026-08-21
      P-3037,ボルト,478,1527,2026-08-07
      P-3038,ばね,233,905,2026-04-16
      P-3039,ナット,12,3378,2026-11-11
      P-3040,ボルト,636,717,2026-11-09
      P-3041,ばね,176,934,2026-11-04
      P-3042,ワッシャー,727,87,2026-07-16
      P-3043,ボルト,772,2465,2026-01-04
      P-3044,軸受,538,933,2026-04-14
      P-3045,軸受,475,2833,2026-11-16
      P-3046,ばね,365,2240,2026-11-23
      P-3047,軸受,687,410,2026-12-15
      P-3048,ナット,169,2943,2026-09-20
      P-3049,ワッシャー,552,928,2026-01-01
      P-3050,ナット,784,3616,2026-07-15
      P-3051,軸受,751,1290,2026-02-04
      P-3052,軸受,178,2121,2026-06-22
      P-3053,ナット,592,3740,2026-03-16
      P-3054,ワッシャー,752,3458,2026-04-07
      P-3055,ばね,501,710,2026-07-16
      P-3056,ボルト,765,3195,2026-05-03
      P-3057,軸受,293,2527,2026-12-17
      P-3058,ばね,323,234,2026-10-16
      P-3059,ばね,549,1395,2026-09-19
      P-3060,ナット,131,2802,2026-10-28
      P-3061,軸受,290,2261,2026-09-25
      P-3062,ワッシャー,277,3156,2026-09-11
      P-3063,ナット,437,3348,2026-09-06
      P-3064,ばね,775,1009,2026-04-27
      P-3065,軸受,567,3144,2026-03-15
      P-3066,ばね,591,1476,2026-08-03
      P-3067,ナット,461,2700,2026-03-20
      P-3068,ばね,659,2054,2026-06-02
      P-3069,ばね,344,2850,2026-04-10
      P-3070,ナット,368,634,2026-04-07
      P-3071,ばね,856,1059,2026-09-12
      P-3072,軸受,87,3380,2026-11-04
      P-3073,ボルト,882,2569,2026-09-04
      P-3074,軸受,116,2341,2026-10-24
      P-3075,ボルト,607,3100,2026-08-03
      P-3076,ばね,333,2694,2026-08-16
      P-3077,軸受,897,471,2026-09-02
      P-3078,ナット,284,2976,2026-10-13
      P-3079,ワッシャー,326,3744,2026-03-03
      P-3080,ナット,269,863,2026-05-11
      P-3081,軸受,166,3681,2026-12-07
      P-3082,ワッシャー,61,1152,2026-09-20
      P-3083,ナット,426,3157,2026-02-09
      P-3084,ボルト,21,3315,2026-06-08
      P-3085,軸受,238,3431,2026-11-25
      P-3086,ボルト,329,3028,2026-06-11
      P-3087,ナット,819,237,2026-12-06
      P-3088,軸受,294,3133,2026-10-05
      P-3089,軸受,501,2318,2026-10-21
      P-3090,ナット,100,2766,2026-07-13
      P-3091,ボルト,206,3469,2026-01-17
      P-3092,ワッシャー,113,996,2026-01-17
      P-3093,軸受,647,2741,2026-12-21
      P-3094,ナット,520,677,2026-12-17
      P-3095,ワッシャー,323,2729,2026-09-19
      P-3096,軸受,811,145,2026-05-14
      P-3097,軸受,344,971,2026-03-01
      P-3098,ばね,701,3812,2026-11-11
      P-3099,ボルト,541,2430,2026-09-05
      P-3100,軸受,831,3708,2026-12-21
      P-3101,ばね,272,137,2026-05-07
      P-3102,ワッシャー,187,3726,2026-12-13
      P-3103,ワッシャー,322,2835,2026-08-04
      P-3104,ボルト,565,3204,2026-09-18
      P-3105,ボルト,48,610,2026-04-15
      P-3106,ばね,579,2176,2026-11-06
      P-3107,ナット,681,3193,2026-10-26
      P-3108,軸受,577,865,2026-06-14
      P-3109,ばね,466,670,2026-12-14
      P-3110,ばね,601,1390,2026-01-13
      P-3111,ワッシャー,336,1999,2026-11-18
      P-3112,ナット,406,57,2026-05-14
      P-3113,軸受,512,1211,2026-06-05
      P-3114,ばね,402,2215,2026-09-21
      P-3115,軸受,211,851,2026-03-19
      P-3116,ナット,380,436,2026-01-01
      P-3117,軸受,414,1855,2026-05-12
      P-3118,ばね,574,2272,2026-03-28
      P-3119,ばね,265,1885,2026-06-02
      P-3120,軸受,567,528,2026-01-21
      P-3121,ナット,886,1294,2026-05-20
      P-3122,ナット,892,778,2026-03-23
      P-3123,ワッシャー,380,153,2026-04-12
      P-3124,ナット,705,1897,2026-11-21
      P-3125,ナット,65,2705,2026-03-02
      P-3126,ボルト,406,3031,2026-04-01
      P-3127,軸受,487,3970,2026-05-03
      P-3128,ボルト,167,2528,2026-12-21
      P-3129,ワッシャー,618,1722,2026-12-02
      P-3130,軸受,520,1785,2026-06-06
      P-3131,ナット,599,1841,2026-05-28
      P-3132,軸受,19,457,2026-10-06
      P-3133,軸受,589,3810,2026-05-14
      P-3134,ボルト,166,762,2026-10-28
      P-3135,ばね,301,3770,2026-10-01
      P-3136,ボルト,584,159,2026-01-14
      P-3137,軸受,261,2336,2026-03-02
      P-3138,ワッシャー,127,1034,2026-11-20
      P-3139,ばね,145,644,2026-06-02
      P-3140,ボルト,16,3719,2026-12-12
      P-3141,軸受,769,2638,2026-06-01
      P-3142,ワッシャー,342,830,2026-12-10
      P-3143,ワッシャー,883,866,2026-06-20
      P-3144,軸受,509,1065,2026-03-20
      P-3145,ワッシャー,899,756,2026-12-07
      P-3146,ボルト,476,1262,2026-11-10
      P-3147,ボルト,202,2593,2026-01-06
      P-3148,軸受,711,570,2026-06-19
      P-3149,軸受,549,3601,2026-01-11
      P-3150,軸受,885,2226,2026-09-11
      P-3151,軸受,805,1408,2026-05-11
      P-3152,ばね,296,1262,2026-09-16
      P-3153,軸受,622,61,2026-10-27
      P-3154,ワッシャー,27,3750,2026-06-12
      P-3155,ワッシャー,243,3382,2026-02-11
      P-3156,軸受,251,3190,2026-11-28
      P-3157,ワッシャー,640,2642,2026-03-05
      P-3158,軸受,841,1807,2026-09-18
      P-3159,ナット,27,2511,2026-10-18
      P-3160,ナット,96,3345,2026-01-17
      P-3161,軸受,697,2944,2026-01-04
      P-3162,ナット,517,1710,2026-09-12
      P-3163,ワッシャー,18,3842,2026-01-16
      P-3164,軸受,466,3307,2026-09-08
      P-3165,軸受,870,93,2026-04-20
      P-3166,ナット,373,1504,2026-08-03
      P-3167,ワッシャー,569,3408,2026-05-13
      P-3168,ナット,56,2035,2026-08-02
      P-3169,ワッシャー,20,923,2026-11-19
      P-3170,ばね,554,2138,2026-11-23
      P-3171,ナット,207,743,2026-07-10
      P-3172,ばね,893,1881,2026-01-12
      P-3173,ばね,212,1386,2026-07-18
      P-3174,軸受,282,3734,2026-03-06
      P-3175,軸受,489,997,2026-04-11
      P-3176,ナット,78,3783,2026-08-02
      P-3177,ボルト,745,3936,2026-11-05
      P-3178,ワッシャー,171,358,2026-01-06
      P-3179,ボルト,138,625,2026-09-07
      P-3180,ワッシャー,843,232,2026-10-24
      P-3181,軸受,128,420,2026-10-12
      P-3182,ボルト,77,2399,2026-08-09
      P-3183,ボルト,235,3734,2026-10-23
      P-3184,ナット,612,2143,2026-10-26
      P-3185,軸受,147,1078,2026-04-14
      P-3186,ナット,416,2714,2026-08-05
      P-3187,ばね,336,2879,2026-05-25
      P-3188,ナット,880,2447,2026-02-02
      P-3189,軸受,266,1159,2026-07-22
      P-3190,ナット,508,177,2026-11-11
      P-3191,軸受,423,3383,2026-08-24
      P-3192,ナット,674,3377,2026-01-15
      P-3193,軸受,786,2202,2026-01-18
      P-3194,軸受,719,3355,2026-12-16
      P-3195,ボルト,397,2371,2026-12-03
      P-3196,軸受,102,623,2026-03-24
      P-3197,ボルト,686,1399,2026-09-23
      P-3198,ワッシャー,527,531,2026-11-02
      P-3199,軸受,240,1883,2026-03-06
      P-3200,ボルト,307,1016,2026-04-13
      P-3201,ワッシャー,733,2411,2026-02-24
      P-3202,ワッシャー,132,2190,2026-04-20
      P-3203,ばね,757,3375,2026-11-04
      P-3204,ナット,210,2866,2026-07-22
      P-3205,ナット,451,3962,2026-02-24
      P-3206,軸受,183,1632,2026-11-06
      P-3207,ボルト,451,509,2026-03-17
      P-3208,ボルト,814,684,2026-09-15
      P-3209,ナット,620,390,2026-08-19
      P-3210,ナット,203,2176,2026-07-16
      P-3211,軸受,537,1388,2026-03-06
      P-3212,軸受,589,1378,2026-08-01
      P-3213,軸受,408,1146,2026-07-15
      P-3214,ワッシャー,807,1155,2026-08-22
      P-3215,ワッシャー,239,902,2026-04-25
      P-3216,ナット,895,742,2026-08-20
      P-3217,軸受,117,3904,2026-05-14
      P-3218,ワッシャー,491,2187,2026-01-04
      P-3219,ボルト,450,3692,2026-12-17
      P-3220,軸受,549,2863,2026-06-18
      P-3221,ばね,272,2437,2026-02-13
      P-3222,軸受,868,1634,2026-05-22
      P-3223,ボルト,49,355,2026-03-26
      P-3224,軸受,354,2829,2026-04-13
      P-3225,ばね,522,2357,2026-12-13
      P-3226,ナット,103,950,2026-03-21
      P-3227,ワッシャー,654,1710,2026-05-06
      P-3228,ワッシャー,788,2582,2026-04-06
      P-3229,ボルト,321,1496,2026-10-08
      P-3230,ばね,701,149,2026-05-04
      P-3231,ボルト,293,2291,2026-12-19
      P-3232,軸受,234,3449,2026-07-23
      P-3233,ナット,521,1271,2026-02-14
      P-3234,ボルト,674,741,2026-01-27
      P-3235,ばね,162,1109,2026-11-16
      P-3236,ばね,40,645,2026-03-10
      P-3237,ワッシャー,681,514,2026-05-20
      P-3238,軸受,693,3886,2026-06-06
      P-3239,ナット,235,2163,2026-10-12
      P-3240,ばね,492,3710,2026-05-01
      P-3241,ばね,802,2882,2026-08-24
      P-3242,ばね,504,1480,2026-08-16
      P-3243,ワッシャー,262,1607,2026-12-15
      P-3244,ナット,398,1545,2026-09-26
      P-3245,ナット,704,1226,2026-10-17
      P-3246,ナット,681,1829,2026-10-25
      P-3247,ナット,553,3430,2026-08-19
      P-3248,ナット,697,1733,2026-09-07
      P-3249,ナット,815,1218,2026-01-13
      P-3250,ワッシャー,69,3269,2026-03-02
      P-3251,ワッシャー,442,3455,2026-03-04
      P-3252,ワッシャー,834,2267,2026-04-11
      P-3253,ボルト,808,211,2026-01-11
      P-3254,ばね,411,2097,2026-09-09
      P-3255,ワッシャー,105,1276,2026-12-01
      P-3256,ワッシャー,744,2499,2026-01-09
      P-3257,ナット,450,3275,2026-11-18
      P-3258,ナット,492,1662,2026-05-25
      P-3259,軸受,605,953,2026-11-14
      P-3260,軸受,243,806,2026-04-10
      P-3261,ボルト,233,3265,2026-07-08
      P-3262,ボルト,269,1775,2026-02-26
      P-3263,ワッシャー,266,3389,2026-01-25
      P-3264,ボルト,829,1228,2026-01-14
      P-3265,ばね,714,3872,2026-08-16
      P-3266,ワッシャー,573,1266,2026-06-17
      P-3267,ワッシャー,89,3778,2026-03-28
      P-3268,ワッシャー,546,1801,2026-11-23
      P-3269,ボルト,14,2854,2026-10-23
      P-3270,軸受,781,3315,2026-05-20
      P-3271,ボルト,506,319,2026-02-24
      P-3272,ナット,230,1267,2026-06-11
      P-3273,ナット,612,478,2026-07-28
      P-3274,軸受,863,3585,2026-10-07
      P-3275,ボルト,837,844,2026-02-10
      P-3276,ワッシャー,566,608,2026-05-26
      P-3277,ばね,201,335,2026-06-15
      P-3278,軸受,40,161,2026-11-15
      P-3279,ばね,621,2377,2026-03-22
      P-3280,ばね,619,3155,2026-03-09
      P-3281,ボルト,839,1154,2026-04-06
      P-3282,軸受,335,3135,2026-06-22
      P-3283,ナット,848,3435,2026-12-22
      P-3284,ワッシャー,672,1229,2026-08-01
      P-3285,ワッシャー,87,819,2026-09-12
      P-3286,ワッシャー,354,95,2026-02-21
      P-3287,ボルト,752,285,2026-04-09
      P-3288,ばね,154,1265,2026-12-06
      P-3289,ナット,821,2021,2026-08-10
      P-3290,ワッシャー,795,3750,2026-08-18
      P-3291,ワッシャー,841,3233,2026-01-26
      P-3292,ワッシャー,245,155,2026-07-26
      P-3293,軸受,189,79,2026-08-07
      P-3294,ワッシャー,699,2942,2026-02-27
      P-3295,ナット,850,2328,2026-02-04
      P-3296,ボルト,229,3005,2026-06-21
      P-3297,ワッシャー,845,2643,2026-04-06
      P-3298,ばね,232,3887,2026-03-24
      P-3299,軸受,692,516,2026-01-05
      P-3300,ナット,465,2513,2026-02-07
      P-3301,ワッシャー,522,299,2026-03-07
      P-3302,ボルト,264,2547,2026-10-20
      P-3303,ワッシャー,649,2330,2026-12-15
      P-3304,軸受,258,538,2026-07-02
      P-3305,ナット,418,1163,2026-11-14
      P-3306,ワッシャー,188,56,2026-05-21
      P-3307,軸受,101,2684,2026-10-13
      P-3308,ばね,861,1035,2026-01-14
      P-3309,ボルト,46,873,2026-08-23
      P-3310,ナット,759,1883,2026-04-28
      P-3311,軸受,881,1494,2026-01-22
      P-3312,ナット,817,1640,2026-07-13
      P-3313,ボルト,276,1670,2026-02-07
      P-3314,ナット,834,2604,2026-07-12
      P-3315,軸受,728,2863,2026-12-08
      P-3316,ボルト,782,1500,2026-12-21
      P-3317,ワッシャー,389,3497,2026-03-27
      P-3318,ばね,224,2809,2026-06-15
      P-3319,軸受,819,2110,2026-07-17
      P-3320,ナット,133,2075,2026-12-03
      P-3321,ばね,559,287,2026-12-25
      P-3322,ワッシャー,702,855,2026-09-20
      P-3323,軸受,846,1288,2026-04-22
      P-3324,ボルト,468,49,2026-05-16
      P-3325,ボルト,285,2327,2026-03-09
      P-3326,軸受,559,3057,2026-11-03
      P-3327,軸受,870,43,2026-05-26
      P-3328,ナット,289,3444,2026-01-02
      P-3329,軸受,373,2261,2026-09-21
      P-3330,軸受,175,3309,2026-11-21
      P-3331,ナット,627,687,2026-01-06
      P-3332,軸受,186,99,2026-07-27
      P-3333,ボルト,794,2656,2026-08-04
      P-3334,ばね,39,2499,2026-11-17
      P-3335,軸受,513,456,2026-08-03
      P-3336,ナット,522,775,2026-03-09
      P-3337,ボルト,294,2631,2026-04-06
      P-3338,ばね,356,1986,2026-09-20
      P-3339,ワッシャー,101,757,2026-01-09
      P-3340,ナット,757,1415,2026-05-14
      P-3341,ワッシャー,122,965,2026-07-01
      P-3342,軸受,700,564,2026-10-05
      P-3343,ばね,760,3019,2026-11-12
      P-3344,軸受,48,1357,2026-03-23
      P-3345,ワッシャー,660,477,2026-12-22
      P-3346,軸受,446,3766,2026-11-11
      P-3347,ナット,55,2391,2026-11-25
      P-3348,ナット,729,2605,2026-06-02
      P-3349,ワッシャー,449,2831,2026-08-03
      P-3350,軸受,867,1203,2026-10-01
      P-3351,ばね,206,1126,2026-10-08
      P-3352,ボルト,533,265,2026-09-06
      P-3353,ばね,491,2855,2026-10-19
      P-3354,ナット,42,1118,2026-05-01
      P-3355,ばね,25,2978,2026-10-09
      P-3356,ばね,291,2428,2026-09-09
      P-3357,ワッシャー,371,2846,2026-04-16
      P-3358,ワッシャー,331,787,2026-03-08
      P-3359,ワッシャー,11,2644,2026-04-19
      P-3360,ナット,101,918,2026-07-11
      P-3361,ばね,689,2619,2026-03-01
      P-3362,ナット,259,2142,2026-02-25
      P-3363,ボルト,149,3758,2026-09-23
      P-3364,軸受,85,647,2026-06-28
      P-3365,ばね,870,1710,2026-10-24
      P-3366,ワッシャー,340,2277,2026-05-14
      P-3367,ワッシャー,763,2056,2026-08-09
      P-3368,ナット,874,2044,2026-06-09
      P-3369,ばね,33,1926,2026-10-17
      P-3370,ワッシャー,828,3064,2026-02-11
      P-3371,ナット,853,1533,2026-05-12
      P-3372,ナット,158,3862,2026-01-13
      P-3373,軸受,824,2248,2026-01-25
      P-3374,ワッシャー,358,3657,2026-10-05
      P-3375,軸受,856,1466,2026-11-22
      P-3376,ばね,48,1193,2026-03-19
      P-3377,ワッシャー,306,1237,2026-11-28
      P-3378,ばね,516,644,2026-11-14
      P-3379,ナット,875,770,2026-09-22
      P-3380,ワッシャー,393,2285,2026-07-01
      P-3381,ばね,149,34,2026-01-08
      P-3382,ボルト,455,916,2026-06-15
      P-3383,ばね,547,2063,2026-02-25
      P-3384,ナット,209,1980,2026-09-09
      P-3385,ワッシャー,862,797,2026-06-07
      P-3386,ナット,535,516,2026-07-11
      P-3387,軸受,782,2405,2026-06-14
      P-3388,ナット,156,2103,2026-02-03
      P-3389,ワッシャー,763,60,2026-05-22
      P-3390,軸受,131,1285,2026-01-03
      P-3391,ばね,521,2801,2026-04-01
      P-3392,ナット,404,3942,2026-07-13
      P-3393,ばね,58,27,2026-02-25
      P-3394,ボルト,433,2815,2026-08-03
      P-3395,ボルト,842,3046,2026-01-06
      P-3396,ボルト,249,2053,2026-09-14
      P-3397,ばね,124,1558,2026-01-01
      P-3398,ナット,774,2002,2026-06-26
      P-3399,軸受,874,2176,2026-01-26
      P-3400,ワッシャー,173,1957,2026-02-05
      P-3401,ボルト,787,1945,2026-12-05
      P-3402,ワッシャー,839,3058,2026-02-22
      P-3403,ボルト,475,3554,2026-04-22
      P-3404,ナット,25,549,2026-03-27
      P-3405,ばね,22,2173,2026-11-16
      P-3406,ワッシャー,111,3117,2026-06-10
      P-3407,ボルト,64,3195,2026-07-01
      P-3408,ボルト,509,3253,2026-01-06
      P-3409,軸受,57,3865,2026-07-01
      P-3410,ボルト,252,1303,2026-06-27
      P-3411,ボルト,841,1352,2026-04-07
      P-3412,ボルト,833,1532,2026-06-04
      P-3413,ナット,175,952,2026-06-07
      P-3414,ナット,496,709,2026-05-03
      P-3415,ナット,629,335,2026-04-11
      P-3416,ナット,649,1701,2026-05-04
      P-3417,ワッシャー,387,2385,2026-11-06
      P-3418,軸受,693,912,2026-06-13
      P-3419,ボルト,736,872,2026-12-15
      P-3420,ボルト,742,466,2026-01-07
      P-3421,ボルト,419,2987,2026-09-18
      P-3422,ワッシャー,563,1823,2026-09-18
      P-3423,ワッシャー,779,3898,2026-10-08
      P-3424,軸受,824,1796,2026-01-16
      P-3425,ボルト,28,3890,2026-04-23
      P-3426,軸受,748,3197,2026-07-03
      P-3427,軸受,290,1159,2026-05-24
      P-3428,ワッシャー,113,3826,2026-02-12
      P-3429,ワッシャー,264,1539,2026-06-01
      P-3430,ナット,99,361,2026-12-20
      P-3431,ボルト,201,2705,2026-01-18
      P-3432,ばね,245,1368,2026-04-06
      P-3433,ワッシャー,353,1232,2026-12-27
      P-3434,ワッシャー,777,208,2026-09-22
      P-3435,ばね,172,2833,2026-11-15
      P-3436,ボルト,108,2090,2026-09-18
      P-3437,ばね,26,2654,2026-10-12
      P-3438,ナット,760,2767,2026-02-03
      P-3439,ボルト,470,3268,2026-05-11
      P-3440,ワッシャー,633,1875,2026-08-13
      P-3441,ワッシャー,605,1852,2026-02-13
      P-3442,ばね,91,3732,2026-08-27
      P-3443,ボルト,28,1902,2026-10-04
      P-3444,ボルト,759,2704,2026-04-16
      P-3445,ワッシャー,847,1481,2026-10-04
      P-3446,ナット,311,3764,2026-01-03
      P-3447,ナット,576,1568,2026-02-25
      P-3448,ばね,446,300,2026-10-20
      P-3449,ナット,741,1264,2026-09-19
      P-3450,ばね,412,2071,2026-01-25
      P-3451,ばね,303,729,2026-08-07
      P-3452,軸受,77,1873,2026-10-08
      P-3453,ばね,384,3908,2026-09-25
      P-3454,ワッシャー,73,496,2026-09-25
      P-3455,軸受,28,2045,2026-02-23
      P-3456,ボルト,289,1119,2026-11-03
      P-3457,ワッシャー,673,3561,2026-02-12
      P-3458,ばね,468,2889,2026-07-03
      P-3459,ナット,316,2247,2026-05-14
      P-3460,ナット,312,3744,2026-04-09
  test: |
    import hashlib
    from pathlib import Path
    names = 'zaiko.csv'.split()
    lines = [line.rstrip() for name in names for line in Path(name).read_text().splitlines()]
    assert hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:16] == "eb4af3a5894453f4"
- id: edit-question-en-small-1
  kind: edit
  split: unseen
  prompt: Could you replace the host cdn.oldpix.example with img.newpix.example everywhere in gallery.txt?
  files:
    gallery.txt: |
      2026-08-25 https://cdn.oldpix.example/img/722430.jpg 3341x1817
      2026-06-04 https://static.maps.example/img/627884.jpg 481x2292
      2026-08-04 https://static.maps.example/img/225562.jpg 1750x3659
      2026-01-15 https://cdn.oldpix.example/img/188618.jpg 2488x1452
      2026-01-15 https://static.maps.example/img/152699.jpg 2368x1416
      2026-11-13 https://cdn.oldpix.example/img/739265.jpg 1403x2504
      2026-03-20 https://static.maps.example/img/833415.jpg 1478x1867
      2026-08-22 https://media.blog.example/img/897771.jpg 2824x976
      2026-07-28 https://media.blog.example/img/698566.jpg 3778x3160
  after:
    gallery.txt: |
      2026-08-25 https://img.newpix.example/img/722430.jpg 3341x1817
      2026-06-04 https://static.maps.example/img/627884.jpg 481x2292
      2026-08-04 https://static.maps.example/img/225562.jpg 1750x3659
      2026-01-15 https://img.newpix.example/img/188618.jpg 2488x1452
      2026-01-15 https://static.maps.example/img/152699.jpg 2368x1416
      2026-11-13 https://img.newpix.example/img/739265.jpg 1403x2504
      2026-03-20 https://static.maps.example/img/833415.jpg 1478x1867
      2026-08-22 https://media.blog.example/img/897771.jpg 2824x976
      2026-07-28 https://media.blog.example/img/698566.jpg 3778x3160
- id: edit-statement-en-large-1
  kind: edit
  split: unseen
  prompt: The mail-worker service can't keep up. Its config should say 6 replicas from now on.
  files:
    services/auth-api.yaml: |
      name: auth-api
      replicas: 1
      image: auth-api:3.4.7
      port: 4336
      env:
        POOL_BYTES: 75204
        QUEUE_MAX: 831631
        IDLE_MS: 481017
        RETRY_MS: 972283
        BATCH_ROWS: 219270
        SHARD_SEED: 50720
        TTL_MS: 742981
        GC_BYTES: 181059
        READ_MS: 774943
        WRITE_MS: 643786
        BODY_MAX: 817812
        RATE_MAX: 178732
        LEASE_MS: 290789
        FLUSH_MS: 339513
        LOG_BYTES: 41453
        DRAIN_MS: 594875
        PROBE_MS: 702402
        HEAP_KB: 191002
        SPOOL_KB: 905677
    services/auth-worker.yaml: |
      name: auth-worker
      replicas: 1
      image: auth-worker:3.3.9
      port: 9463
      env:
        POOL_BYTES: 288688
        QUEUE_MAX: 808011
        IDLE_MS: 169840
        RETRY_MS: 290770
        BATCH_ROWS: 433185
        SHARD_SEED: 722699
        TTL_MS: 341275
        GC_BYTES: 378363
        READ_MS: 594282
        WRITE_MS: 645499
        BODY_MAX: 830126
        RATE_MAX: 275483
        LEASE_MS: 463401
        FLUSH_MS: 524144
        LOG_BYTES: 889702
        DRAIN_MS: 586312
        PROBE_MS: 295712
        HEAP_KB: 880031
        SPOOL_KB: 547404
    services/auth-cron.yaml: |
      name: auth-cron
      replicas: 4
      image: auth-cron:9.11.1
      port: 3301
      env:
        POOL_BYTES: 368975
        QUEUE_MAX: 82561
        IDLE_MS: 696305
        RETRY_MS: 266978
        BATCH_ROWS: 305001
        SHARD_SEED: 666512
        TTL_MS: 587958
        GC_BYTES: 743798
        READ_MS: 633825
        WRITE_MS: 269307
        BODY_MAX: 487611
        RATE_MAX: 558780
        LEASE_MS: 306357
        FLUSH_MS: 766839
        LOG_BYTES: 432931
        DRAIN_MS: 617856
        PROBE_MS: 886446
        HEAP_KB: 791327
        SPOOL_KB: 28395
    services/auth-proxy.yaml: |
      name: auth-proxy
      replicas: 1
      image: auth-proxy:1.0.8
      port: 6475
      env:
        POOL_BYTES: 629856
        QUEUE_MAX: 903331
        IDLE_MS: 313548
        RETRY_MS: 540312
        BATCH_ROWS: 211052
        SHARD_SEED: 664846
        TTL_MS: 335768
        GC_BYTES: 883984
        READ_MS: 850985
        WRITE_MS: 500489
        BODY_MAX: 492902
        RATE_MAX: 200926
        LEASE_MS: 54588
        FLUSH_MS: 996563
        LOG_BYTES: 238036
        DRAIN_MS: 843581
        PROBE_MS: 54164
        HEAP_KB: 685638
        SPOOL_KB: 975453
    services/auth-cache.yaml: |
      name: auth-cache
      replicas: 1
      image: auth-cache:3.27.2
      port: 4214
      env:
        POOL_BYTES: 483179
        QUEUE_MAX: 91090
        IDLE_MS: 534747
        RETRY_MS: 633653
        BATCH_ROWS: 734587
        SHARD_SEED: 913413
        TTL_MS: 18773
        GC_BYTES: 991499
        READ_MS: 33052
        WRITE_MS: 854259
        BODY_MAX: 633700
        RATE_MAX: 376750
        LEASE_MS: 939421
        FLUSH_MS: 484228
        LOG_BYTES: 114019
        DRAIN_MS: 794530
        PROBE_MS: 178680
        HEAP_KB: 235979
        SPOOL_KB: 80302
    services/billing-api.yaml: |
      name: billing-api
      replicas: 4
      image: billing-api:3.29.7
      port: 9673
      env:
        POOL_BYTES: 766576
        QUEUE_MAX: 764779
        IDLE_MS: 281724
        RETRY_MS: 616808
        BATCH_ROWS: 299975
        SHARD_SEED: 220577
        TTL_MS: 80552
        GC_BYTES: 855194
        READ_MS: 576086
        WRITE_MS: 844955
        BODY_MAX: 411089
        RATE_MAX: 179208
        LEASE_MS: 538525
        FLUSH_MS: 856089
        LOG_BYTES: 54545
        DRAIN_MS: 300314
        PROBE_MS: 29350
        HEAP_KB: 63963
        SPOOL_KB: 799921
    services/billing-worker.yaml: |
      name: billing-worker
      replicas: 4
      image: billing-worker:7.5.9
      port: 9877
      env:
        POOL_BYTES: 980416
        QUEUE_MAX: 240227
        IDLE_MS: 772917
        RETRY_MS: 131887
        BATCH_ROWS: 458398
        SHARD_SEED: 227884
        TTL_MS: 915621
        GC_BYTES: 66862
        READ_MS: 247583
        WRITE_MS: 249230
        BODY_MAX: 16627
        RATE_MAX: 733533
        LEASE_MS: 602318
        FLUSH_MS: 779165
        LOG_BYTES: 95016
        DRAIN_MS: 676058
        PROBE_MS: 925735
        HEAP_KB: 969318
        SPOOL_KB: 587690
    services/billing-cron.yaml: |
      name: billing-cron
      replicas: 2
      image: billing-cron:5.12.4
      port: 4064
      env:
        POOL_BYTES: 871175
        QUEUE_MAX: 582886
        IDLE_MS: 475624
        RETRY_MS: 996997
        BATCH_ROWS: 674628
        SHARD_SEED: 266901
        TTL_MS: 228125
        GC_BYTES: 977297
        READ_MS: 288153
        WRITE_MS: 52710
        BODY_MAX: 474137
        RATE_MAX: 499947
        LEASE_MS: 563486
        FLUSH_MS: 514448
        LOG_BYTES: 422114
        DRAIN_MS: 508660
        PROBE_MS: 960829
        HEAP_KB: 742791
        SPOOL_KB: 712596
    services/billing-proxy.yaml: |
      name: billing-proxy
      replicas: 2
      image: billing-proxy:5.20.5
      port: 6466
      env:
        POOL_BYTES: 322354
        QUEUE_MAX: 812355
        IDLE_MS: 838217
        RETRY_MS: 947299
        BATCH_ROWS: 829701
        SHARD_SEED: 782908
        TTL_MS: 40312
        GC_BYTES: 911740
        READ_MS: 903860
        WRITE_MS: 215964
        BODY_MAX: 947775
        RATE_MAX: 934436
        LEASE_MS: 719904
        FLUSH_MS: 358494
        LOG_BYTES: 830479
        DRAIN_MS: 379860
        PROBE_MS: 180138
        HEAP_KB: 889755
        SPOOL_KB: 214478
    services/billing-cache.yaml: |
      name: billing-cache
      replicas: 4
      image: billing-cache:1.1.5
      port: 5557
      env:
        POOL_BYTES: 599916
        QUEUE_MAX: 873330
        IDLE_MS: 666047
        RETRY_MS: 356093
        BATCH_ROWS: 370998
        SHARD_SEED: 557297
        TTL_MS: 356552
        GC_BYTES: 419351
        READ_MS: 284319
        WRITE_MS: 590365
        BODY_MAX: 523826
        RATE_MAX: 771367
        LEASE_MS: 207182
        FLUSH_MS: 575589
        LOG_BYTES: 556669
        DRAIN_MS: 775883
        PROBE_MS: 341042
        HEAP_KB: 992726
        SPOOL_KB: 667630
    services/search-api.yaml: |
      name: search-api
      replicas: 1
      image: search-api:5.26.9
      port: 3677
      env:
        POOL_BYTES: 817453
        QUEUE_MAX: 4857
        IDLE_MS: 686272
        RETRY_MS: 182120
        BATCH_ROWS: 846768
        SHARD_SEED: 774738
        TTL_MS: 656146
        GC_BYTES: 799898
        READ_MS: 37510
        WRITE_MS: 356437
        BODY_MAX: 240542
        RATE_MAX: 694133
        LEASE_MS: 103640
        FLUSH_MS: 777473
        LOG_BYTES: 220835
        DRAIN_MS: 66019
        PROBE_MS: 557509
        HEAP_KB: 567891
        SPOOL_KB: 310711
    services/search-worker.yaml: |
      name: search-worker
      replicas: 1
      image: search-worker:8.9.8
      port: 6998
      env:
        POOL_BYTES: 962224
        QUEUE_MAX: 17268
        IDLE_MS: 266204
        RETRY_MS: 591888
        BATCH_ROWS: 532878
        SHARD_SEED: 474551
        TTL_MS: 57069
        GC_BYTES: 531771
        READ_MS: 256693
        WRITE_MS: 378171
        BODY_MAX: 207090
        RATE_MAX: 211484
        LEASE_MS: 51991
        FLUSH_MS: 435920
        LOG_BYTES: 774354
        DRAIN_MS: 893824
        PROBE_MS: 902433
        HEAP_KB: 385284
        SPOOL_KB: 437917
    services/search-cron.yaml: |
      name: search-cron
      replicas: 3
      image: search-cron:6.13.5
      port: 7862
      env:
        POOL_BYTES: 939473
        QUEUE_MAX: 632201
        IDLE_MS: 110135
        RETRY_MS: 416556
        BATCH_ROWS: 43237
        SHARD_SEED: 199469
        TTL_MS: 312241
        GC_BYTES: 497899
        READ_MS: 657671
        WRITE_MS: 353669
        BODY_MAX: 674813
        RATE_MAX: 573473
        LEASE_MS: 977918
        FLUSH_MS: 675745
        LOG_BYTES: 996989
        DRAIN_MS: 891668
        PROBE_MS: 30026
        HEAP_KB: 291592
        SPOOL_KB: 102843
    services/search-proxy.yaml: |
      name: search-proxy
      replicas: 3
      image: search-proxy:8.30.5
      port: 6838
      env:
        POOL_BYTES: 429361
        QUEUE_MAX: 725194
        IDLE_MS: 26120
        RETRY_MS: 854852
        BATCH_ROWS: 927869
        SHARD_SEED: 2901
        TTL_MS: 542305
        GC_BYTES: 192991
        READ_MS: 204592
        WRITE_MS: 917782
        BODY_MAX: 422649
        RATE_MAX: 984361
        LEASE_MS: 697599
        FLUSH_MS: 827436
        LOG_BYTES: 303527
        DRAIN_MS: 932463
        PROBE_MS: 940355
        HEAP_KB: 830243
        SPOOL_KB: 844826
    services/search-cache.yaml: |
      name: search-cache
      replicas: 3
      image: search-cache:6.12.6
      port: 9537
      env:
        POOL_BYTES: 534442
        QUEUE_MAX: 256885
        IDLE_MS: 119785
        RETRY_MS: 334393
        BATCH_ROWS: 319473
        SHARD_SEED: 404028
        TTL_MS: 853981
        GC_BYTES: 266397
        READ_MS: 578572
        WRITE_MS: 878083
        BODY_MAX: 361212
        RATE_MAX: 155246
        LEASE_MS: 585827
        FLUSH_MS: 283719
        LOG_BYTES: 516324
        DRAIN_MS: 670998
        PROBE_MS: 892840
        HEAP_KB: 583626
        SPOOL_KB: 635858
    services/mail-api.yaml: |
      name: mail-api
      replicas: 4
      image: mail-api:9.4.2
      port: 8320
      env:
        POOL_BYTES: 571528
        QUEUE_MAX: 351644
        IDLE_MS: 346177
        RETRY_MS: 747885
        BATCH_ROWS: 713228
        SHARD_SEED: 475169
        TTL_MS: 31485
        GC_BYTES: 738290
        READ_MS: 185495
        WRITE_MS: 125420
        BODY_MAX: 476272
        RATE_MAX: 561541
        LEASE_MS: 16001
        FLUSH_MS: 672567
        LOG_BYTES: 165993
        DRAIN_MS: 564966
        PROBE_MS: 869692
        HEAP_KB: 299963
        SPOOL_KB: 66880
    services/mail-worker.yaml: |
      name: mail-worker
      replicas: 4
      image: mail-worker:8.2.4
      port: 3363
      env:
        POOL_BYTES: 635263
        QUEUE_MAX: 24647
        IDLE_MS: 905181
        RETRY_MS: 427607
        BATCH_ROWS: 827554
        SHARD_SEED: 695031
        TTL_MS: 351137
        GC_BYTES: 811590
        READ_MS: 407613
        WRITE_MS: 87159
        BODY_MAX: 754079
        RATE_MAX: 470501
        LEASE_MS: 987553
        FLUSH_MS: 543476
        LOG_BYTES: 609254
        DRAIN_MS: 537822
        PROBE_MS: 195603
        HEAP_KB: 447781
        SPOOL_KB: 180307
    services/mail-cron.yaml: |
      name: mail-cron
      replicas: 2
      image: mail-cron:1.17.7
      port: 9082
      env:
        POOL_BYTES: 575323
        QUEUE_MAX: 425311
        IDLE_MS: 884826
        RETRY_MS: 678942
        BATCH_ROWS: 458648
        SHARD_SEED: 140752
        TTL_MS: 294223
        GC_BYTES: 116485
        READ_MS: 316456
        WRITE_MS: 966985
        BODY_MAX: 787484
        RATE_MAX: 475089
        LEASE_MS: 401839
        FLUSH_MS: 679301
        LOG_BYTES: 293349
        DRAIN_MS: 6010
        PROBE_MS: 297205
        HEAP_KB: 820192
        SPOOL_KB: 492048
    services/mail-proxy.yaml: |
      name: mail-proxy
      replicas: 4
      image: mail-proxy:4.23.2
      port: 8659
      env:
        POOL_BYTES: 6422
        QUEUE_MAX: 11043
        IDLE_MS: 122587
        RETRY_MS: 219233
        BATCH_ROWS: 699455
        SHARD_SEED: 123036
        TTL_MS: 350161
        GC_BYTES: 259151
        READ_MS: 161906
        WRITE_MS: 34997
        BODY_MAX: 891501
        RATE_MAX: 64057
        LEASE_MS: 178098
        FLUSH_MS: 259540
        LOG_BYTES: 65585
        DRAIN_MS: 137579
        PROBE_MS: 186904
        HEAP_KB: 567200
        SPOOL_KB: 201299
    services/mail-cache.yaml: |
      name: mail-cache
      replicas: 4
      image: mail-cache:4.5.0
      port: 9392
      env:
        POOL_BYTES: 187805
        QUEUE_MAX: 410257
        IDLE_MS: 739489
        RETRY_MS: 24164
        BATCH_ROWS: 644242
        SHARD_SEED: 259631
        TTL_MS: 89955
        GC_BYTES: 208553
        READ_MS: 246983
        WRITE_MS: 892089
        BODY_MAX: 62093
        RATE_MAX: 648458
        LEASE_MS: 915087
        FLUSH_MS: 275441
        LOG_BYTES: 899469
        DRAIN_MS: 380303
        PROBE_MS: 140282
        HEAP_KB: 327259
        SPOOL_KB: 565007
    services/report-api.yaml: |
      name: report-api
      replicas: 1
      image: report-api:2.5.3
      port: 8832
      env:
        POOL_BYTES: 953634
        QUEUE_MAX: 529691
        IDLE_MS: 866173
        RETRY_MS: 909067
        BATCH_ROWS: 123957
        SHARD_SEED: 629975
        TTL_MS: 321210
        GC_BYTES: 296263
        READ_MS: 888582
        WRITE_MS: 459850
        BODY_MAX: 474396
        RATE_MAX: 768315
        LEASE_MS: 853259
        FLUSH_MS: 335273
        LOG_BYTES: 134190
        DRAIN_MS: 640881
        PROBE_MS: 696654
        HEAP_KB: 267976
        SPOOL_KB: 716947
    services/report-worker.yaml: |
      name: report-worker
      replicas: 3
      image: report-worker:8.6.1
      port: 9569
      env:
        POOL_BYTES: 602119
        QUEUE_MAX: 759686
        IDLE_MS: 640240
        RETRY_MS: 763736
        BATCH_ROWS: 679270
        SHARD_SEED: 913920
        TTL_MS: 597339
        GC_BYTES: 221720
        READ_MS: 747806
        WRITE_MS: 650517
        BODY_MAX: 293896
        RATE_MAX: 535562
        LEASE_MS: 725167
        FLUSH_MS: 558500
        LOG_BYTES: 896142
        DRAIN_MS: 10613
        PROBE_MS: 769207
        HEAP_KB: 593889
        SPOOL_KB: 43817
    services/report-cron.yaml: |
      name: report-cron
      replicas: 1
      image: report-cron:4.29.8
      port: 8014
      env:
        POOL_BYTES: 303914
        QUEUE_MAX: 301562
        IDLE_MS: 47276
        RETRY_MS: 826060
        BATCH_ROWS: 430588
        SHARD_SEED: 979731
        TTL_MS: 349377
        GC_BYTES: 162024
        READ_MS: 665567
        WRITE_MS: 635488
        BODY_MAX: 358074
        RATE_MAX: 210362
        LEASE_MS: 754364
        FLUSH_MS: 241586
        LOG_BYTES: 745715
        DRAIN_MS: 781181
        PROBE_MS: 531362
        HEAP_KB: 154275
        SPOOL_KB: 317779
    services/report-proxy.yaml: |
      name: report-proxy
      replicas: 1
      image: report-proxy:3.24.2
      port: 6998
      env:
        POOL_BYTES: 96656
        QUEUE_MAX: 588063
        IDLE_MS: 287699
        RETRY_MS: 30452
        BATCH_ROWS: 386738
        SHARD_SEED: 135115
        TTL_MS: 451900
        GC_BYTES: 140585
        READ_MS: 503107
        WRITE_MS: 212120
        BODY_MAX: 617468
        RATE_MAX: 485302
        LEASE_MS: 182562
        FLUSH_MS: 829092
        LOG_BYTES: 464181
        DRAIN_MS: 864199
        PROBE_MS: 107705
        HEAP_KB: 871993
        SPOOL_KB: 567514
    services/report-cache.yaml: |
      name: report-cache
      replicas: 1
      image: report-cache:7.2.3
      port: 8609
      env:
        POOL_BYTES: 144348
        QUEUE_MAX: 914844
        IDLE_MS: 579425
        RETRY_MS: 376942
        BATCH_ROWS: 291778
        SHARD_SEED: 938952
        TTL_MS: 864466
        GC_BYTES: 290005
        READ_MS: 763100
        WRITE_MS: 219731
        BODY_MAX: 939424
        RATE_MAX: 596554
        LEASE_MS: 801103
        FLUSH_MS: 19638
        LOG_BYTES: 735966
        DRAIN_MS: 950290
        PROBE_MS: 581615
        HEAP_KB: 941591
        SPOOL_KB: 692319
    services/upload-api.yaml: |
      name: upload-api
      replicas: 4
      image: upload-api:3.22.1
      port: 4083
      env:
        POOL_BYTES: 901367
        QUEUE_MAX: 2592
        IDLE_MS: 350519
        RETRY_MS: 148934
        BATCH_ROWS: 831930
        SHARD_SEED: 614618
        TTL_MS: 351717
        GC_BYTES: 224919
        READ_MS: 215726
        WRITE_MS: 440560
        BODY_MAX: 85775
        RATE_MAX: 761885
        LEASE_MS: 812647
        FLUSH_MS: 842777
        LOG_BYTES: 55572
        DRAIN_MS: 159529
        PROBE_MS: 478112
        HEAP_KB: 806889
        SPOOL_KB: 361414
    services/upload-worker.yaml: |
      name: upload-worker
      replicas: 1
      image: upload-worker:1.22.6
      port: 3564
      env:
        POOL_BYTES: 138466
        QUEUE_MAX: 726039
        IDLE_MS: 516001
        RETRY_MS: 473013
        BATCH_ROWS: 598112
        SHARD_SEED: 857041
        TTL_MS: 545659
        GC_BYTES: 392507
        READ_MS: 475134
        WRITE_MS: 499320
        BODY_MAX: 965978
        RATE_MAX: 241920
        LEASE_MS: 893992
        FLUSH_MS: 204684
        LOG_BYTES: 116275
        DRAIN_MS: 352578
        PROBE_MS: 86386
        HEAP_KB: 788760
        SPOOL_KB: 557975
    services/upload-cron.yaml: |
      name: upload-cron
      replicas: 1
      image: upload-cron:2.28.3
      port: 9333
      env:
        POOL_BYTES: 635690
        QUEUE_MAX: 232879
        IDLE_MS: 647158
        RETRY_MS: 916085
        BATCH_ROWS: 98092
        SHARD_SEED: 749303
        TTL_MS: 307996
        GC_BYTES: 718134
        READ_MS: 503810
        WRITE_MS: 505743
        BODY_MAX: 645037
        RATE_MAX: 241144
        LEASE_MS: 606947
        FLUSH_MS: 29778
        LOG_BYTES: 580490
        DRAIN_MS: 378074
        PROBE_MS: 939236
        HEAP_KB: 774978
        SPOOL_KB: 425740
    services/upload-proxy.yaml: |
      name: upload-proxy
      replicas: 3
      image: upload-proxy:8.8.6
      port: 8942
      env:
        POOL_BYTES: 274598
        QUEUE_MAX: 410506
        IDLE_MS: 307577
        RETRY_MS: 385194
        BATCH_ROWS: 988428
        SHARD_SEED: 852832
        TTL_MS: 225095
        GC_BYTES: 737959
        READ_MS: 106047
        WRITE_MS: 489194
        BODY_MAX: 545187
        RATE_MAX: 400662
        LEASE_MS: 195008
        FLUSH_MS: 194461
        LOG_BYTES: 503072
        DRAIN_MS: 882856
        PROBE_MS: 692332
        HEAP_KB: 305540
        SPOOL_KB: 700192
    services/upload-cache.yaml: |
      name: upload-cache
      replicas: 3
      image: upload-cache:8.10.5
      port: 5997
      env:
        POOL_BYTES: 223802
        QUEUE_MAX: 366347
        IDLE_MS: 37905
        RETRY_MS: 711005
        BATCH_ROWS: 72599
        SHARD_SEED: 309619
        TTL_MS: 350464
        GC_BYTES: 119143
        READ_MS: 338129
        WRITE_MS: 338275
        BODY_MAX: 824901
        RATE_MAX: 673446
        LEASE_MS: 824301
        FLUSH_MS: 173281
        LOG_BYTES: 726182
        DRAIN_MS: 381189
        PROBE_MS: 570498
        HEAP_KB: 798977
        SPOOL_KB: 803879
    services/geo-api.yaml: |
      name: geo-api
      replicas: 1
      image: geo-api:1.0.6
      port: 9887
      env:
        POOL_BYTES: 537928
        QUEUE_MAX: 894303
        IDLE_MS: 461255
        RETRY_MS: 182772
        BATCH_ROWS: 519960
        SHARD_SEED: 999693
        TTL_MS: 762123
        GC_BYTES: 957323
        READ_MS: 340886
        WRITE_MS: 687468
        BODY_MAX: 671905
        RATE_MAX: 844118
        LEASE_MS: 242588
        FLUSH_MS: 617620
        LOG_BYTES: 460681
        DRAIN_MS: 53755
        PROBE_MS: 739390
        HEAP_KB: 364201
        SPOOL_KB: 498953
    services/geo-worker.yaml: |
      name: geo-worker
      replicas: 1
      image: geo-worker:6.9.0
      port: 9943
      env:
        POOL_BYTES: 723946
        QUEUE_MAX: 803036
        IDLE_MS: 994633
        RETRY_MS: 518945
        BATCH_ROWS: 962661
        SHARD_SEED: 936205
        TTL_MS: 456654
        GC_BYTES: 264196
        READ_MS: 383157
        WRITE_MS: 296196
        BODY_MAX: 649065
        RATE_MAX: 866523
        LEASE_MS: 943858
        FLUSH_MS: 530382
        LOG_BYTES: 99765
        DRAIN_MS: 83334
        PROBE_MS: 551579
        HEAP_KB: 548921
        SPOOL_KB: 768262
    services/geo-cron.yaml: |
      name: geo-cron
      replicas: 2
      image: geo-cron:6.25.5
      port: 8635
      env:
        POOL_BYTES: 888135
        QUEUE_MAX: 289671
        IDLE_MS: 603636
        RETRY_MS: 845911
        BATCH_ROWS: 573530
        SHARD_SEED: 205879
        TTL_MS: 841713
        GC_BYTES: 49846
        READ_MS: 682595
        WRITE_MS: 369821
        BODY_MAX: 279368
        RATE_MAX: 96205
        LEASE_MS: 900533
        FLUSH_MS: 640282
        LOG_BYTES: 497323
        DRAIN_MS: 908251
        PROBE_MS: 854788
        HEAP_KB: 73555
        SPOOL_KB: 763861
    services/geo-proxy.yaml: |
      name: geo-proxy
      replicas: 1
      image: geo-proxy:7.11.6
      port: 7673
      env:
        POOL_BYTES: 696210
        QUEUE_MAX: 295408
        IDLE_MS: 607693
        RETRY_MS: 563023
        BATCH_ROWS: 568730
        SHARD_SEED: 373928
        TTL_MS: 514956
        GC_BYTES: 669400
        READ_MS: 903329
        WRITE_MS: 923974
        BODY_MAX: 109297
        RATE_MAX: 626869
        LEASE_MS: 336331
        FLUSH_MS: 964746
        LOG_BYTES: 778517
        DRAIN_MS: 568852
        PROBE_MS: 84472
        HEAP_KB: 124159
        SPOOL_KB: 507814
    services/geo-cache.yaml: |
      name: geo-cache
      replicas: 3
      image: geo-cache:6.18.6
      port: 6877
      env:
        POOL_BYTES: 50592
        QUEUE_MAX: 571113
        IDLE_MS: 475589
        RETRY_MS: 346657
        BATCH_ROWS: 845556
        SHARD_SEED: 737468
        TTL_MS: 722267
        GC_BYTES: 514494
        READ_MS: 840492
        WRITE_MS: 799915
        BODY_MAX: 415113
        RATE_MAX: 85231
        LEASE_MS: 972151
        FLUSH_MS: 411623
        LOG_BYTES: 38861
        DRAIN_MS: 504949
        PROBE_MS: 377350
        HEAP_KB: 119191
        SPOOL_KB: 11983
    services/chat-api.yaml: |
      name: chat-api
      replicas: 2
      image: chat-api:2.26.6
      port: 9938
      env:
        POOL_BYTES: 513188
        QUEUE_MAX: 181562
        IDLE_MS: 615391
        RETRY_MS: 120765
        BATCH_ROWS: 113753
        SHARD_SEED: 273061
        TTL_MS: 19408
        GC_BYTES: 380190
        READ_MS: 656433
        WRITE_MS: 750276
        BODY_MAX: 578243
        RATE_MAX: 963271
        LEASE_MS: 94648
        FLUSH_MS: 174523
        LOG_BYTES: 424114
        DRAIN_MS: 802728
        PROBE_MS: 531232
        HEAP_KB: 562641
        SPOOL_KB: 84732
    services/chat-worker.yaml: |
      name: chat-worker
      replicas: 1
      image: chat-worker:6.19.4
      port: 3401
      env:
        POOL_BYTES: 818266
        QUEUE_MAX: 15563
        IDLE_MS: 909494
        RETRY_MS: 221460
        BATCH_ROWS: 849308
        SHARD_SEED: 865894
        TTL_MS: 427067
        GC_BYTES: 357705
        READ_MS: 530336
        WRITE_MS: 790885
        BODY_MAX: 59823
        RATE_MAX: 967684
        LEASE_MS: 353558
        FLUSH_MS: 584960
        LOG_BYTES: 165382
        DRAIN_MS: 817465
        PROBE_MS: 576172
        HEAP_KB: 538235
        SPOOL_KB: 23594
    services/chat-cron.yaml: |
      name: chat-cron
      replicas: 1
      image: chat-cron:9.17.6
      port: 8322
      env:
        POOL_BYTES: 473949
        QUEUE_MAX: 609943
        IDLE_MS: 233080
        RETRY_MS: 271980
        BATCH_ROWS: 770194
        SHARD_SEED: 905268
        TTL_MS: 764588
        GC_BYTES: 925463
        READ_MS: 465196
        WRITE_MS: 954460
        BODY_MAX: 936913
        RATE_MAX: 864158
        LEASE_MS: 920218
        FLUSH_MS: 740480
        LOG_BYTES: 373734
        DRAIN_MS: 192288
        PROBE_MS: 912022
        HEAP_KB: 437714
        SPOOL_KB: 152674
    services/chat-proxy.yaml: |
      name: chat-proxy
      replicas: 3
      image: chat-proxy:2.17.3
      port: 7110
      env:
        POOL_BYTES: 345160
        QUEUE_MAX: 975304
        IDLE_MS: 882604
        RETRY_MS: 110591
        BATCH_ROWS: 505628
        SHARD_SEED: 807572
        TTL_MS: 780206
        GC_BYTES: 710038
        READ_MS: 993557
        WRITE_MS: 899758
        BODY_MAX: 295201
        RATE_MAX: 11772
        LEASE_MS: 891672
        FLUSH_MS: 304381
        LOG_BYTES: 620833
        DRAIN_MS: 743259
        PROBE_MS: 732863
        HEAP_KB: 608097
        SPOOL_KB: 318679
    services/chat-cache.yaml: |
      name: chat-cache
      replicas: 3
      image: chat-cache:9.9.6
      port: 5540
      env:
        POOL_BYTES: 377065
        QUEUE_MAX: 902011
        IDLE_MS: 954556
        RETRY_MS: 32454
        BATCH_ROWS: 276208
        SHARD_SEED: 19972
        TTL_MS: 123144
        GC_BYTES: 781885
        READ_MS: 812315
        WRITE_MS: 443529
        BODY_MAX: 697611
        RATE_MAX: 445150
        LEASE_MS: 31497
        FLUSH_MS: 450672
        LOG_BYTES: 75808
        DRAIN_MS: 335300
        PROBE_MS: 452630
        HEAP_KB: 361099
        SPOOL_KB: 226128
    services/feed-api.yaml: |
      name: feed-api
      replicas: 3
      image: feed-api:3.14.1
      port: 3683
      env:
        POOL_BYTES: 255923
        QUEUE_MAX: 130675
        IDLE_MS: 41801
        RETRY_MS: 3480
        BATCH_ROWS: 126652
        SHARD_SEED: 18273
        TTL_MS: 614887
        GC_BYTES: 169941
        READ_MS: 194774
        WRITE_MS: 831496
        BODY_MAX: 936392
        RATE_MAX: 18791
        LEASE_MS: 935986
        FLUSH_MS: 796980
        LOG_BYTES: 479746
        DRAIN_MS: 58071
        PROBE_MS: 461324
        HEAP_KB: 714515
        SPOOL_KB: 815593
    services/feed-worker.yaml: |
      name: feed-worker
      replicas: 4
      image: feed-worker:1.17.3
      port: 3308
      env:
        POOL_BYTES: 741884
        QUEUE_MAX: 788593
        IDLE_MS: 112190
        RETRY_MS: 232456
        BATCH_ROWS: 681460
        SHARD_SEED: 567975
        TTL_MS: 218124
        GC_BYTES: 246355
        READ_MS: 516110
        WRITE_MS: 142427
        BODY_MAX: 634814
        RATE_MAX: 369992
        LEASE_MS: 401343
        FLUSH_MS: 401179
        LOG_BYTES: 911935
        DRAIN_MS: 760637
        PROBE_MS: 205304
        HEAP_KB: 168580
        SPOOL_KB: 429622
    services/feed-cron.yaml: |
      name: feed-cron
      replicas: 2
      image: feed-cron:8.24.1
      port: 9707
      env:
        POOL_BYTES: 605194
        QUEUE_MAX: 511121
        IDLE_MS: 560790
        RETRY_MS: 421177
        BATCH_ROWS: 90862
        SHARD_SEED: 515619
        TTL_MS: 221141
        GC_BYTES: 867130
        READ_MS: 163025
        WRITE_MS: 949176
        BODY_MAX: 620504
        RATE_MAX: 776453
        LEASE_MS: 1613
        FLUSH_MS: 86629
        LOG_BYTES: 625853
        DRAIN_MS: 881179
        PROBE_MS: 351167
        HEAP_KB: 799851
        SPOOL_KB: 346113
    services/feed-proxy.yaml: |
      name: feed-proxy
      replicas: 1
      image: feed-proxy:9.4.0
      port: 9217
      env:
        POOL_BYTES: 893567
        QUEUE_MAX: 332231
        IDLE_MS: 479656
        RETRY_MS: 188458
        BATCH_ROWS: 787675
        SHARD_SEED: 542571
        TTL_MS: 535201
        GC_BYTES: 763554
        READ_MS: 51034
        WRITE_MS: 508543
        BODY_MAX: 219245
        RATE_MAX: 703167
        LEASE_MS: 116011
        FLUSH_MS: 925106
        LOG_BYTES: 874946
        DRAIN_MS: 369109
        PROBE_MS: 851158
        HEAP_KB: 815380
        SPOOL_KB: 764426
    services/feed-cache.yaml: |
      name: feed-cache
      replicas: 2
      image: feed-cache:9.0.3
      port: 4418
      env:
        POOL_BYTES: 27718
        QUEUE_MAX: 487090
        IDLE_MS: 804885
        RETRY_MS: 306965
        BATCH_ROWS: 631915
        SHARD_SEED: 481506
        TTL_MS: 39818
        GC_BYTES: 784261
        READ_MS: 251063
        WRITE_MS: 129548
        BODY_MAX: 16843
        RATE_MAX: 782655
        LEASE_MS: 401651
        FLUSH_MS: 521449
        LOG_BYTES: 924638
        DRAIN_MS: 340133
        PROBE_MS: 714199
        HEAP_KB: 550772
        SPOOL_KB: 339164
  after:
    services/mail-worker.yaml: |
      name: mail-worker
      replicas: 6
      image: mail-worker:8.2.4
      port: 3363
      env:
        POOL_BYTES: 635263
        QUEUE_MAX: 24647
        IDLE_MS: 905181
        RETRY_MS: 427607
        BATCH_ROWS: 827554
        SHARD_SEED: 695031
        TTL_MS: 351137
        GC_BYTES: 811590
        READ_MS: 407613
        WRITE_MS: 87159
        BODY_MAX: 754079
        RATE_MAX: 470501
        LEASE_MS: 987553
        FLUSH_MS: 543476
        LOG_BYTES: 609254
        DRAIN_MS: 537822
        PROBE_MS: 195603
        HEAP_KB: 447781
        SPOOL_KB: 180307
  test: |
    import hashlib
    from pathlib import Path
    names = 'services/auth-api.yaml services/auth-worker.yaml services/auth-cron.yaml services/auth-proxy.yaml services/auth-cache.yaml services/billing-api.yaml services/billing-worker.yaml services/billing-cron.yaml services/billing-proxy.yaml services/billing-cache.yaml services/search-api.yaml services/search-worker.yaml services/search-cron.yaml services/search-proxy.yaml services/search-cache.yaml services/mail-api.yaml services/mail-cron.yaml services/mail-proxy.yaml services/mail-cache.yaml services/report-api.yaml services/report-worker.yaml services/report-cron.yaml services/report-proxy.yaml services/report-cache.yaml services/upload-api.yaml services/upload-worker.yaml services/upload-cron.yaml services/upload-proxy.yaml services/upload-cache.yaml services/geo-api.yaml services/geo-worker.yaml services/geo-cron.yaml services/geo-proxy.yaml services/geo-cache.yaml services/chat-api.yaml services/chat-worker.yaml services/chat-cron.yaml services/chat-proxy.yaml services/chat-cache.yaml services/feed-api.yaml services/feed-worker.yaml services/feed-cron.yaml services/feed-proxy.yaml services/feed-cache.yaml'.split()
    lines = [line.rstrip() for name in names for line in Path(name).read_text().splitlines()]
    assert hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:16] == "d1cbe97a180e3c7d"
- id: create-question-en-small-1
  kind: create
  split: unseen
  prompt: Can you add a .gitignore here that has just two lines, first *.log and then build/ ?
  files:
    main.py: |
      print("hello")
    notes.txt: |
      Release on Friday.
  after:
    main.py: |
      print("hello")
    notes.txt: |
      Release on Friday.
    .gitignore: |
      *.log
      build/
- id: create-order-ja-small-1
  kind: create
  split: unseen
  prompt: members.csv からメールアドレスだけを取り出して、同じ順番で1行に1件ずつ emails.txt に保存してください。見出し行は不要です。
  files:
    members.csv: |
      名前,メール,班
      青木,aoki@example.jp,A
      石井,m.ishii@example.jp,B
      上田,ueda3@example.com,A
      遠藤,endo_k@example.jp,C
  after:
    members.csv: |
      名前,メール,班
      青木,aoki@example.jp,A
      石井,m.ishii@example.jp,B
      上田,ueda3@example.com,A
      遠藤,endo_k@example.jp,C
    emails.txt: |
      aoki@example.jp
      m.ishii@example.jp
      ueda3@example.com
      endo_k@example.jp
- id: create-order-en-large-1
  kind: create
  split: unseen
  prompt: Copy every DECLINED line of payments.log, unchanged and in order, into a new file named declined.log.
  files:
    payments.log: |
      2026-05-11 06:00:00 card-4677 415.11 ACCEPTED
      2026-07-18 06:01:37 card-9263 804.05 ACCEPTED
      2026-08-03 06:03:14 card-3369 394.04 ACCEPTED
      2026-07-15 06:04:51 card-9912 600.05 ACCEPTED
      2026-05-09 06:06:28 card-1006 588.38 ACCEPTED
      2026-09-01 06:08:05 card-4401 710.62 ACCEPTED
      2026-01-24 06:09:42 card-6541 204.14 ACCEPTED
      2026-07-07 06:11:19 card-1157 496.52 ACCEPTED
      2026-08-19 06:12:56 card-8165 819.00 ACCEPTED
      2026-10-27 06:14:33 card-2312 914.63 ACCEPTED
      2026-01-08 06:16:10 card-8447 792.71 ACCEPTED
      2026-03-06 06:17:47 card-5722 934.43 ACCEPTED
      2026-12-19 06:19:24 card-5131 633.76 ACCEPTED
      2026-05-05 06:21:01 card-8416 866.45 ACCEPTED
      2026-02-11 06:22:38 card-7275 832.11 ACCEPTED
      2026-01-20 06:24:15 card-7483 369.68 ACCEPTED
      2026-09-02 06:25:52 card-8838 557.88 ACCEPTED
      2026-08-03 06:27:29 card-8003 501.00 ACCEPTED
      2026-03-26 06:29:06 card-7991 278.52 ACCEPTED
      2026-11-08 06:30:43 card-4352 619.49 ACCEPTED
      2026-02-16 06:32:20 card-4919 810.06 ACCEPTED
      2026-08-21 06:33:57 card-7608 979.70 ACCEPTED
      2026-04-02 06:35:34 card-4369 361.12 ACCEPTED
      2026-04-22 06:37:11 card-4138 947.02 ACCEPTED
      2026-10-03 06:38:48 card-1045 135.13 ACCEPTED
      2026-03-05 06:40:25 card-8877 359.35 ACCEPTED
      2026-11-08 06:42:02 card-5702 479.47 ACCEPTED
      2026-01-24 06:43:39 card-5292 88.95 ACCEPTED
      2026-11-15 06:45:16 card-6520 595.72 ACCEPTED
      2026-01-07 06:46:53 card-4790 229.87 ACCEPTED
      2026-03-18 06:48:30 card-9866 985.68 ACCEPTED
      2026-03-06 06:50:07 card-1396 48.90 ACCEPTED
      2026-01-28 06:51:44 card-9286 943.68 ACCEPTED
      2026-09-26 06:53:21 card-4679 445.94 DECLINED
      2026-11-05 06:54:58 card-7278 301.78 ACCEPTED
      2026-07-20 06:56:35 card-3831 714.05 ACCEPTED
      2026-03-04 06:58:12 card-2910 17.17 ACCEPTED
      2026-01-05 06:59:49 card-5160 872.18 ACCEPTED
      2026-08-07 07:01:26 card-8758 494.91 DECLINED
      2026-09-20 07:03:03 card-9307 660.25 ACCEPTED
      2026-09-11 07:04:40 card-3371 98.66 ACCEPTED
      2026-02-03 07:06:17 card-5113 119.52 ACCEPTED
      2026-03-07 07:07:54 card-2034 148.97 ACCEPTED
      2026-08-11 07:09:31 card-5229 176.41 ACCEPTED
      2026-08-13 07:11:08 card-4210 432.76 ACCEPTED
      2026-08-04 07:12:45 card-7671 864.44 ACCEPTED
      2026-03-24 07:14:22 card-6143 849.18 ACCEPTED
      2026-09-04 07:15:59 card-9422 662.32 ACCEPTED
      2026-12-21 07:17:36 card-5807 171.72 ACCEPTED
      2026-06-21 07:19:13 card-6798 532.79 ACCEPTED
      2026-10-25 07:20:50 card-9400 194.79 ACCEPTED
      2026-05-24 07:22:27 card-3493 774.91 ACCEPTED
      2026-07-16 07:24:04 card-2368 715.34 DECLINED
      2026-01-06 07:25:41 card-9863 112.49 ACCEPTED
      2026-06-13 07:27:18 card-8694 344.52 DECLINED
      2026-06-25 07:28:55 card-1984 445.80 ACCEPTED
      2026-12-15 07:30:32 card-7281 738.48 ACCEPTED
      2026-09-04 07:32:09 card-9479 400.95 ACCEPTED
      2026-12-12 07:33:46 card-4386 898.01 ACCEPTED
      2026-08-22 07:35:23 card-3108 811.29 ACCEPTED
      2026-01-01 07:37:00 card-1183 266.72 ACCEPTED
      2026-09-12 07:38:37 card-8485 523.93 ACCEPTED
      2026-12-19 07:40:14 card-1489 692.86 ACCEPTED
      2026-07-06 07:41:51 card-9430 856.57 ACCEPTED
      2026-11-25 07:43:28 card-7426 672.30 ACCEPTED
      2026-03-13 07:45:05 card-1670 35.06 DECLINED
      2026-08-05 07:46:42 card-2490 597.24 DECLINED
      2026-08-14 07:48:19 card-9470 379.65 ACCEPTED
      2026-05-22 07:49:56 card-9870 78.89 ACCEPTED
      2026-11-19 07:51:33 card-4085 581.56 ACCEPTED
      2026-06-13 07:53:10 card-4595 899.88 ACCEPTED
      2026-03-25 07:54:47 card-5557 415.96 ACCEPTED
      2026-09-14 07:56:24 card-5858 112.92 ACCEPTED
      2026-02-27 07:58:01 card-1254 860.79 ACCEPTED
      2026-05-18 07:59:38 card-4347 695.20 ACCEPTED
      2026-09-15 08:01:15 card-6166 807.42 DECLINED
      2026-11-23 08:02:52 card-9705 968.29 ACCEPTED
      2026-09-10 08:04:29 card-8832 994.44 ACCEPTED
      2026-11-04 08:06:06 card-8106 672.54 ACCEPTED
      2026-12-20 08:07:43 card-9182 779.81 ACCEPTED
      2026-11-12 08:09:20 card-6589 859.57 ACCEPTED
      2026-03-10 08:10:57 card-1975 167.01 ACCEPTED
      2026-11-15 08:12:34 card-8769 104.12 ACCEPTED
      2026-08-20 08:14:11 card-1744 704.56 ACCEPTED
      2026-06-26 08:15:48 card-9651 433.70 ACCEPTED
      2026-07-03 08:17:25 card-8402 694.43 ACCEPTED
      2026-06-10 08:19:02 card-4101 985.86 ACCEPTED
      2026-02-07 08:20:39 card-2259 764.69 ACCEPTED
      2026-09-17 08:22:16 card-6056 829.10 ACCEPTED
      2026-11-21 08:23:53 card-6728 825.90 ACCEPTED
      2026-07-13 08:25:30 card-1647 652.14 ACCEPTED
      2026-07-01 08:27:07 card-7587 469.72 ACCEPTED
      2026-04-20 08:28:44 card-1288 96.01 DECLINED
      2026-06-04 08:30:21 card-6950 949.56 ACCEPTED
      2026-12-27 08:31:58 card-6043 105.39 ACCEPTED
      2026-09-14 08:33:35 card-7785 210.42 ACCEPTED
      2026-07-26 08:35:12 card-1748 912.39 ACCEPTED
      2026-08-09 08:36:49 card-8608 310.16 ACCEPTED
      2026-04-08 08:38:26 card-4842 766.87 ACCEPTED
      2026-06-04 08:40:03 card-8216 469.02 ACCEPTED
      2026-09-22 08:41:40 card-8728 643.02 ACCEPTED
      2026-09-15 08:43:17 card-8357 81.76 ACCEPTED
      2026-12-19 08:44:54 card-2697 580.84 ACCEPTED
      2026-07-18 08:46:31 card-9923 350.20 ACCEPTED
      2026-05-05 08:48:08 card-6910 579.94 DECLINED
      2026-01-16 08:49:45 card-8312 29.68 ACCEPTED
      2026-03-03 08:51:22 card-2325 949.49 ACCEPTED
      2026-06-05 08:52:59 card-6826 184.96 ACCEPTED
      2026-05-28 08:54:36 card-9212 158.49 ACCEPTED
      2026-09-20 08:56:13 card-3937 478.06 ACCEPTED
      2026-10-12 08:57:50 card-6338 796.87 ACCEPTED
      2026-06-12 08:59:27 card-2756 488.83 ACCEPTED
      2026-02-15 09:01:04 card-8047 836.39 ACCEPTED
      2026-01-14 09:02:41 card-6588 158.68 ACCEPTED
      2026-04-23 09:04:18 card-6337 764.26 ACCEPTED
      2026-12-24 09:05:55 card-7110 45.24 ACCEPTED
      2026-07-25 09:07:32 card-4082 485.42 DECLINED
      2026-02-25 09:09:09 card-2956 172.46 ACCEPTED
      2026-10-14 09:10:46 card-7630 466.19 ACCEPTED
      2026-01-26 09:12:23 card-9262 969.40 ACCEPTED
      2026-08-05 09:14:00 card-7959 414.34 ACCEPTED
      2026-01-11 09:15:37 card-7796 591.89 DECLINED
      2026-10-15 09:17:14 card-8898 317.41 DECLINED
      2026-11-20 09:18:51 card-9016 626.47 ACCEPTED
      2026-10-21 09:20:28 card-1421 611.87 ACCEPTED
      2026-06-26 09:22:05 card-6269 361.80 DECLINED
      2026-01-01 09:23:42 card-3563 254.27 ACCEPTED
      2026-02-01 09:25:19 card-5944 159.88 ACCEPTED
      2026-09-05 09:26:56 card-1026 497.01 ACCEPTED
      2026-10-13 09:28:33 card-4678 126.69 ACCEPTED
      2026-07-16 09:30:10 card-3618 473.06 ACCEPTED
      2026-01-03 09:31:47 card-1774 77.72 DECLINED
      2026-07-11 09:33:24 card-4984 857.13 ACCEPTED
      2026-01-13 09:35:01 card-5209 482.51 ACCEPTED
      2026-06-04 09:36:38 card-8912 863.20 ACCEPTED
      2026-12-14 09:38:15 card-8195 276.13 ACCEPTED
      2026-11-15 09:39:52 card-7586 866.47 ACCEPTED
      2026-04-20 09:41:29 card-9144 218.74 DECLINED
      2026-09-23 09:43:06 card-7590 954.28 ACCEPTED
      2026-12-23 09:44:43 card-2884 114.93 ACCEPTED
      2026-03-10 09:46:20 card-2936 577.85 ACCEPTED
      2026-06-23 09:47:57 card-4177 326.87 ACCEPTED
      2026-10-27 09:49:34 card-1571 297.20 DECLINED
      2026-10-09 09:51:11 card-7946 312.31 DECLINED
      2026-01-13 09:52:48 card-9519 84.00 ACCEPTED
      2026-12-08 09:54:25 card-2110 637.50 ACCEPTED
      2026-02-22 09:56:02 card-2912 379.31 DECLINED
      2026-12-18 09:57:39 card-3613 629.53 DECLINED
      2026-07-20 09:59:16 card-7700 935.88 ACCEPTED
      2026-11-18 10:00:53 card-2476 709.67 ACCEPTED
      2026-12-01 10:02:30 card-3737 31.55 DECLINED
      2026-10-23 10:04:07 card-1735 628.35 ACCEPTED
      2026-08-19 10:05:44 card-7803 501.30 DECLINED
      2026-06-14 10:07:21 card-9764 76.35 ACCEPTED
      2026-07-20 10:08:58 card-3837 165.42 ACCEPTED
      2026-12-05 10:10:35 card-3196 585.84 ACCEPTED
      2026-04-14 10:12:12 card-8850 949.17 ACCEPTED
      2026-08-13 10:13:49 card-4513 929.34 ACCEPTED
      2026-12-07 10:15:26 card-9173 706.26 ACCEPTED
      2026-11-19 10:17:03 card-9404 70.83 ACCEPTED
      2026-03-16 10:18:40 card-5560 477.34 ACCEPTED
      2026-11-10 10:20:17 card-2538 162.52 ACCEPTED
      2026-10-11 10:21:54 card-2628 297.92 ACCEPTED
      2026-11-22 10:23:31 card-3371 156.14 ACCEPTED
      2026-06-21 10:25:08 card-9383 430.87 ACCEPTED
      2026-11-19 10:26:45 card-9264 439.42 ACCEPTED
      2026-11-18 10:28:22 card-7780 111.54 ACCEPTED
      2026-08-05 10:29:59 card-9412 116.62 ACCEPTED
      2026-09-11 10:31:36 card-7424 882.02 ACCEPTED
      2026-02-09 10:33:13 card-5944 584.19 ACCEPTED
      2026-04-08 10:34:50 card-4949 839.63 ACCEPTED
      2026-10-21 10:36:27 card-6398 11.25 ACCEPTED
      2026-06-21 10:38:04 card-2201 652.45 ACCEPTED
      2026-08-25 10:39:41 card-8246 788.44 ACCEPTED
      2026-04-01 10:41:18 card-6016 606.99 ACCEPTED
      2026-10-22 10:42:55 card-4770 90.13 ACCEPTED
      2026-04-22 10:44:32 card-2557 203.81 ACCEPTED
      2026-05-14 10:46:09 card-8492 961.88 ACCEPTED
      2026-11-04 10:47:46 card-4939 738.33 ACCEPTED
      2026-02-05 10:49:23 card-8944 822.73 ACCEPTED
      2026-02-06 10:51:00 card-4769 349.87 ACCEPTED
      2026-06-09 10:52:37 card-3273 76.22 ACCEPTED
      2026-01-19 10:54:14 card-5790 127.50 ACCEPTED
      2026-11-15 10:55:51 card-3319 91.80 ACCEPTED
      2026-01-06 10:57:28 card-3749 446.81 ACCEPTED
      2026-06-03 10:59:05 card-4795 867.90 ACCEPTED
      2026-02-04 11:00:42 card-8197 74.83 ACCEPTED
      2026-06-07 11:02:19 card-4479 156.93 ACCEPTED
      2026-08-16 11:03:56 card-3758 171.62 ACCEPTED
      2026-06-22 11:05:33 card-5468 668.27 ACCEPTED
      2026-01-08 11:07:10 card-2305 404.37 ACCEPTED
      2026-11-16 11:08:47 card-9570 763.98 ACCEPTED
      2026-11-18 11:10:24 card-6780 257.96 ACCEPTED
      2026-10-26 11:12:01 card-6850 928.66 ACCEPTED
      2026-02-23 11:13:38 card-9569 710.49 ACCEPTED
      2026-12-19 11:15:15 card-9005 382.27 ACCEPTED
      2026-02-02 11:16:52 card-2273 730.16 ACCEPTED
      2026-07-16 11:18:29 card-1287 608.38 ACCEPTED
      2026-03-23 11:20:06 card-6226 169.40 ACCEPTED
      2026-10-20 11:21:43 card-1217 415.65 ACCEPTED
      2026-04-06 11:23:20 card-2506 504.76 ACCEPTED
      2026-04-01 11:24:57 card-8772 762.66 ACCEPTED
      2026-05-26 11:26:34 card-4591 856.21 ACCEPTED
      2026-05-02 11:28:11 card-2017 419.93 ACCEPTED
      2026-02-09 11:29:48 card-1844 626.35 ACCEPTED
      2026-10-01 11:31:25 card-6059 910.93 ACCEPTED
      2026-01-18 11:33:02 card-2537 604.31 ACCEPTED
      2026-10-12 11:34:39 card-5782 320.47 ACCEPTED
      2026-11-15 11:36:16 card-8368 707.28 ACCEPTED
      2026-11-27 11:37:53 card-6646 730.95 ACCEPTED
      2026-10-08 11:39:30 card-8302 889.60 ACCEPTED
      2026-07-26 11:41:07 card-5064 12.93 ACCEPTED
      2026-03-05 11:42:44 card-4499 877.19 ACCEPTED
      2026-12-14 11:44:21 card-8179 196.59 ACCEPTED
      2026-03-13 11:45:58 card-9294 315.92 ACCEPTED
      2026-04-12 11:47:35 card-8250 465.18 ACCEPTED
      2026-02-02 11:49:12 card-2489 993.74 ACCEPTED
      2026-03-23 11:50:49 card-3707 273.95 ACCEPTED
      2026-04-17 11:52:26 card-7821 12.73 ACCEPTED
      2026-12-26 11:54:03 card-7798 441.11 DECLINED
      2026-01-27 11:55:40 card-4767 643.12 DECLINED
      2026-04-03 11:57:17 card-4881 424.16 ACCEPTED
      2026-10-07 11:58:54 card-4523 844.27 ACCEPTED
      2026-06-04 12:00:31 card-2317 217.29 ACCEPTED
      2026-02-03 12:02:08 card-3860 520.02 ACCEPTED
      2026-03-06 12:03:45 card-1125 340.97 DECLINED
      2026-08-02 12:05:22 card-9797 403.54 ACCEPTED
      2026-05-18 12:06:59 card-1966 440.24 ACCEPTED
      2026-04-27 12:08:36 card-2918 422.51 DECLINED
      2026-09-09 12:10:13 card-2656 893.05 DECLINED
      2026-12-16 12:11:50 card-1445 781.16 ACCEPTED
      2026-06-16 12:13:27 card-6502 535.35 ACCEPTED
      2026-12-08 12:15:04 card-9369 190.72 ACCEPTED
      2026-11-15 12:16:41 card-8654 139.97 ACCEPTED
      2026-10-04 12:18:18 card-6792 259.29 ACCEPTED
      2026-01-23 12:19:55 card-4720 12.32 ACCEPTED
      2026-03-19 12:21:32 card-9338 241.18 ACCEPTED
      2026-08-05 12:23:09 card-4914 704.20 ACCEPTED
      2026-09-02 12:24:46 card-2839 98.36 ACCEPTED
      2026-05-12 12:26:23 card-4209 468.47 ACCEPTED
      2026-11-21 12:28:00 card-5620 319.89 ACCEPTED
      2026-01-01 12:29:37 card-6402 844.94 ACCEPTED
      2026-08-27 12:31:14 card-4608 813.69 ACCEPTED
      2026-05-23 12:32:51 card-9578 643.45 ACCEPTED
      2026-01-03 12:34:28 card-2717 858.68 ACCEPTED
      2026-05-01 12:36:05 card-8492 126.97 ACCEPTED
      2026-02-06 12:37:42 card-7715 693.21 ACCEPTED
      2026-12-12 12:39:19 card-6001 732.68 ACCEPTED
      2026-03-28 12:40:56 card-8214 342.78 ACCEPTED
      2026-09-10 12:42:33 card-3405 565.36 ACCEPTED
      2026-10-07 12:44:10 card-4160 115.53 ACCEPTED
      2026-10-22 12:45:47 card-2685 621.39 ACCEPTED
      2026-08-09 12:47:24 card-1912 898.38 ACCEPTED
      2026-10-01 12:49:01 card-2471 612.54 DECLINED
      2026-08-21 12:50:38 card-8586 577.86 ACCEPTED
      2026-07-20 12:52:15 card-3500 110.59 ACCEPTED
      2026-07-07 12:53:52 card-4280 670.44 DECLINED
      2026-05-22 12:55:29 card-2460 312.91 ACCEPTED
      2026-03-25 12:57:06 card-9599 446.08 ACCEPTED
      2026-11-28 12:58:43 card-5069 691.74 ACCEPTED
      2026-05-09 13:00:20 card-4317 973.48 DECLINED
      2026-01-07 13:01:57 card-7415 377.16 ACCEPTED
      2026-06-21 13:03:34 card-1136 22.17 ACCEPTED
      2026-06-26 13:05:11 card-5040 401.36 ACCEPTED
      2026-10-22 13:06:48 card-9733 917.32 ACCEPTED
      2026-05-24 13:08:25 card-7988 122.35 ACCEPTED
      2026-06-14 13:10:02 card-9396 311.14 ACCEPTED
      2026-05-15 13:11:39 card-4808 731.14 ACCEPTED
      2026-06-20 13:13:16 card-8677 643.25 ACCEPTED
      2026-02-12 13:14:53 card-8478 365.71 ACCEPTED
      2026-09-15 13:16:30 card-8906 456.28 DECLINED
      2026-03-25 13:18:07 card-7131 776.45 ACCEPTED
      2026-09-03 13:19:44 card-1269 153.38 ACCEPTED
      2026-03-17 13:21:21 card-8280 246.73 ACCEPTED
      2026-02-04 13:22:58 card-2643 482.60 ACCEPTED
      2026-05-17 13:24:35 card-9849 736.87 ACCEPTED
      2026-05-19 13:26:12 card-7758 473.29 ACCEPTED
      2026-10-12 13:27:49 card-2883 872.76 ACCEPTED
      2026-10-08 13:29:26 card-6907 404.81 ACCEPTED
      2026-11-24 13:31:03 card-2554 793.17 ACCEPTED
      2026-08-28 13:32:40 card-3945 684.07 ACCEPTED
      2026-09-11 13:34:17 card-8818 77.34 ACCEPTED
      2026-12-11 13:35:54 card-7077 275.09 ACCEPTED
      2026-11-09 13:37:31 card-4830 590.89 DECLINED
      2026-12-09 13:39:08 card-5849 335.29 ACCEPTED
      2026-12-05 13:40:45 card-9650 72.13 ACCEPTED
      2026-07-04 13:42:22 card-2933 76.73 ACCEPTED
      2026-09-24 13:43:59 card-9756 300.25 ACCEPTED
      2026-12-05 13:45:36 card-2520 757.53 ACCEPTED
      2026-05-20 13:47:13 card-9990 463.45 ACCEPTED
      2026-06-14 13:48:50 card-2876 733.18 ACCEPTED
      2026-02-15 13:50:27 card-9220 264.85 DECLINED
      2026-11-19 13:52:04 card-8330 883.05 DECLINED
      2026-08-26 13:53:41 card-5395 743.27 ACCEPTED
      2026-04-08 13:55:18 card-1026 147.24 ACCEPTED
      2026-02-10 13:56:55 card-7095 140.39 ACCEPTED
      2026-07-15 13:58:32 card-5540 886.66 ACCEPTED
      2026-10-22 14:00:09 card-4148 610.97 ACCEPTED
      2026-04-21 14:01:46 card-1595 402.88 ACCEPTED
      2026-01-12 14:03:23 card-4534 276.43 DECLINED
      2026-09-04 14:05:00 card-1560 651.43 ACCEPTED
      2026-02-17 14:06:37 card-3198 842.57 ACCEPTED
      2026-08-11 14:08:14 card-5488 222.12 ACCEPTED
      2026-07-12 14:09:51 card-9995 174.43 ACCEPTED
      2026-05-19 14:11:28 card-5646 114.33 ACCEPTED
      2026-03-22 14:13:05 card-6696 540.06 ACCEPTED
      2026-08-08 14:14:42 card-1474 849.21 DECLINED
      2026-03-03 14:16:19 card-7140 626.39 ACCEPTED
      2026-09-25 14:17:56 card-1512 26.18 ACCEPTED
      2026-12-15 14:19:33 card-9023 334.41 ACCEPTED
      2026-01-18 14:21:10 card-2519 51.24 DECLINED
      2026-06-19 14:22:47 card-4701 748.44 ACCEPTED
      2026-12-06 14:24:24 card-5673 312.90 ACCEPTED
      2026-01-01 14:26:01 card-4997 735.74 ACCEPTED
      2026-08-04 14:27:38 card-3985 672.00 ACCEPTED
      2026-01-24 14:29:15 card-3165 621.46 ACCEPTED
      2026-06-03 14:30:52 card-8312 199.07 ACCEPTED
      2026-02-01 14:32:29 card-1049 897.82 DECLINED
      2026-10-19 14:34:06 card-4366 622.82 ACCEPTED
      2026-08-04 14:35:43 card-3011 971.23 ACCEPTED
      2026-09-22 14:37:20 card-5012 444.16 ACCEPTED
      2026-10-04 14:38:57 card-2762 930.78 ACCEPTED
      2026-07-03 14:40:34 card-4842 902.61 ACCEPTED
      2026-05-05 14:42:11 card-9095 28.41 ACCEPTED
      2026-02-25 14:43:48 card-8989 259.18 ACCEPTED
      2026-07-19 14:45:25 card-4219 798.15 ACCEPTED
      2026-07-04 14:47:02 card-9163 413.56 ACCEPTED
      2026-06-23 14:48:39 card-2164 249.46 ACCEPTED
      2026-07-26 14:50:16 card-2455 387.81 ACCEPTED
      2026-12-19 14:51:53 card-2286 636.72 ACCEPTED
      2026-09-13 14:53:30 card-4976 138.65 ACCEPTED
      2026-04-07 14:55:07 card-8569 394.56 ACCEPTED
      2026-12-19 14:56:44 card-9541 19.93 ACCEPTED
      2026-09-26 14:58:21 card-1339 718.85 ACCEPTED
      2026-12-21 14:59:58 card-5868 756.29 ACCEPTED
      2026-11-27 15:01:35 card-5050 254.61 DECLINED
      2026-08-07 15:03:12 card-3116 769.01 ACCEPTED
      2026-10-12 15:04:49 card-6140 884.58 ACCEPTED
      2026-07-18 15:06:26 card-3128 96.76 ACCEPTED
      2026-12-26 15:08:03 card-3841 711.88 ACCEPTED
      2026-03-18 15:09:40 card-4804 813.95 ACCEPTED
      2026-08-02 15:11:17 card-2455 84.96 ACCEPTED
      2026-05-14 15:12:54 card-4041 718.48 ACCEPTED
      2026-09-08 15:14:31 card-6850 229.17 ACCEPTED
      2026-09-05 15:16:08 card-5828 514.80 ACCEPTED
      2026-11-22 15:17:45 card-4896 533.17 ACCEPTED
      2026-01-19 15:19:22 card-9251 471.67 ACCEPTED
      2026-08-04 15:20:59 card-4713 502.14 ACCEPTED
      2026-01-20 15:22:36 card-6115 880.67 ACCEPTED
      2026-08-18 15:24:13 card-4809 64.21 ACCEPTED
      2026-01-03 15:25:50 card-5182 371.69 ACCEPTED
      2026-04-22 15:27:27 card-8105 544.88 ACCEPTED
      2026-10-14 15:29:04 card-4385 790.96 ACCEPTED
      2026-06-28 15:30:41 card-5574 209.78 ACCEPTED
      2026-08-14 15:32:18 card-9714 392.07 ACCEPTED
      2026-01-22 15:33:55 card-2589 501.49 ACCEPTED
      2026-03-07 15:35:32 card-9077 562.64 ACCEPTED
      2026-08-09 15:37:09 card-1815 537.68 ACCEPTED
      2026-04-26 15:38:46 card-7600 995.17 ACCEPTED
      2026-01-21 15:40:23 card-3156 552.40 ACCEPTED
      2026-07-28 15:42:00 card-7367 188.24 ACCEPTED
      2026-04-02 15:43:37 card-5011 390.04 ACCEPTED
      2026-02-25 15:45:14 card-4524 90.92 ACCEPTED
      2026-10-07 15:46:51 card-1174 469.35 DECLINED
      2026-01-20 15:48:28 card-4403 614.96 ACCEPTED
      2026-04-08 15:50:05 card-3033 246.03 ACCEPTED
      2026-04-05 15:51:42 card-5697 245.05 ACCEPTED
      2026-11-02 15:53:19 card-2842 216.11 ACCEPTED
      2026-12-14 15:54:56 card-6426 975.06 ACCEPTED
      2026-11-18 15:56:33 card-3961 243.07 DECLINED
      2026-07-21 15:58:10 card-1220 668.46 DECLINED
      2026-10-11 15:59:47 card-6357 881.81 ACCEPTED
      2026-11-08 16:01:24 card-2743 201.03 ACCEPTED
      2026-09-27 16:03:01 card-8585 992.82 ACCEPTED
      2026-04-24 16:04:38 card-8032 411.31 ACCEPTED
      2026-05-18 16:06:15 card-2719 303.66 ACCEPTED
      2026-01-05 16:07:52 card-2513 164.59 ACCEPTED
      2026-02-04 16:09:29 card-8847 773.60 ACCEPTED
      2026-09-12 16:11:06 card-7719 351.53 ACCEPTED
      2026-02-23 16:12:43 card-2779 454.41 ACCEPTED
      2026-12-25 16:14:20 card-5476 939.87 ACCEPTED
      2026-10-02 16:15:57 card-1951 525.32 ACCEPTED
      2026-11-24 16:17:34 card-9938 684.97 DECLINED
      2026-08-15 16:19:11 card-9023 637.82 ACCEPTED
      2026-06-04 16:20:48 card-5722 330.31 ACCEPTED
      2026-08-21 16:22:25 card-9714 681.20 ACCEPTED
      2026-08-21 16:24:02 card-8731 267.89 ACCEPTED
      2026-10-04 16:25:39 card-5027 105.58 ACCEPTED
      2026-03-19 16:27:16 card-6451 526.01 ACCEPTED
      2026-01-20 16:28:53 card-2903 511.05 ACCEPTED
      2026-02-10 16:30:30 card-3380 177.55 DECLINED
      2026-08-20 16:32:07 card-2978 675.46 ACCEPTED
      2026-05-24 16:33:44 card-9907 488.40 ACCEPTED
      2026-10-19 16:35:21 card-1419 726.06 ACCEPTED
      2026-06-07 16:36:58 card-9460 906.41 ACCEPTED
      2026-10-24 16:38:35 card-6698 71.82 ACCEPTED
      2026-11-22 16:40:12 card-2665 292.28 DECLINED
      2026-06-12 16:41:49 card-1781 230.40 ACCEPTED
      2026-02-20 16:43:26 card-4270 10.98 ACCEPTED
      2026-10-19 16:45:03 card-4206 133.88 ACCEPTED
  test: |
    import hashlib
    from pathlib import Path
    names = 'payments.log declined.log'.split()
    lines = [line.rstrip() for name in names for line in Path(name).read_text().splitlines()]
    assert hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:16] == "53d38792d5902548"
- id: create-statement-en-large-1
  kind: create
  split: unseen
  prompt: I'd like all the weekly files in diary/ joined, in week order and with nothing added, into one new file, season.txt, next to the diary directory. The originals should stay.
  files:
    diary/week-01.txt: |
      Week 1
      Mon: 8.7 km in 80:50, pulse 144, 12302 steps
      Mon: 11.9 km in 93:44, pulse 152, 15533 steps
      Tue: 20.2 km in 29:50, pulse 155, 14332 steps
      Tue: 8.3 km in 85:32, pulse 126, 11079 steps
      Wed: 10.8 km in 83:46, pulse 143, 17238 steps
      Wed: 11.1 km in 40:44, pulse 123, 14978 steps
      Thu: 17.0 km in 65:48, pulse 122, 15691 steps
      Thu: 18.4 km in 72:18, pulse 122, 21387 steps
      Fri: 13.5 km in 31:35, pulse 143, 23580 steps
      Fri: 17.4 km in 103:40, pulse 161, 18829 steps
      Sat: 19.0 km in 43:52, pulse 124, 7116 steps
      Sat: 10.1 km in 44:20, pulse 162, 14498 steps
      Sun: 8.8 km in 45:29, pulse 142, 23676 steps
      Sun: 6.1 km in 113:44, pulse 147, 21577 steps
    diary/week-02.txt: |
      Week 2
      Mon: 8.2 km in 118:41, pulse 131, 19209 steps
      Mon: 19.3 km in 89:45, pulse 147, 13525 steps
      Tue: 3.8 km in 70:24, pulse 125, 9917 steps
      Tue: 6.7 km in 129:56, pulse 132, 14012 steps
      Wed: 17.4 km in 33:53, pulse 127, 12659 steps
      Wed: 11.8 km in 75:30, pulse 129, 19509 steps
      Thu: 5.6 km in 124:42, pulse 121, 18573 steps
      Thu: 18.8 km in 124:45, pulse 163, 8646 steps
      Fri: 5.4 km in 74:15, pulse 174, 8838 steps
      Fri: 15.6 km in 87:18, pulse 157, 8858 steps
      Sat: 9.1 km in 79:13, pulse 139, 16502 steps
      Sat: 13.0 km in 95:20, pulse 135, 5828 steps
      Sun: 6.6 km in 50:38, pulse 128, 12394 steps
      Sun: 3.4 km in 40:29, pulse 164, 8504 steps
    diary/week-03.txt: |
      Week 3
      Mon: 6.1 km in 107:52, pulse 172, 22859 steps
      Mon: 15.1 km in 75:24, pulse 123, 17743 steps
      Tue: 19.0 km in 27:45, pulse 126, 16488 steps
      Tue: 10.3 km in 74:15, pulse 140, 23279 steps
      Wed: 16.2 km in 86:20, pulse 139, 19426 steps
      Wed: 17.8 km in 115:46, pulse 175, 13144 steps
      Thu: 20.3 km in 130:55, pulse 156, 9707 steps
      Thu: 3.8 km in 25:35, pulse 122, 10512 steps
      Fri: 15.8 km in 88:23, pulse 151, 4652 steps
      Fri: 16.4 km in 54:44, pulse 134, 4622 steps
      Sat: 9.4 km in 111:47, pulse 142, 11328 steps
      Sat: 13.3 km in 78:42, pulse 160, 15217 steps
      Sun: 10.8 km in 103:13, pulse 144, 7519 steps
      Sun: 15.1 km in 71:44, pulse 173, 13035 steps
    diary/week-04.txt: |
      Week 4
      Mon: 9.1 km in 55:55, pulse 151, 17682 steps
      Mon: 8.5 km in 83:37, pulse 151, 10349 steps
      Tue: 7.9 km in 56:16, pulse 165, 17827 steps
      Tue: 6.3 km in 36:16, pulse 122, 22799 steps
      Wed: 12.7 km in 23:33, pulse 158, 8058 steps
      Wed: 4.9 km in 57:51, pulse 143, 11912 steps
      Thu: 15.0 km in 101:28, pulse 125, 19886 steps
      Thu: 9.2 km in 41:47, pulse 146, 13613 steps
      Fri: 5.8 km in 72:12, pulse 157, 23417 steps
      Fri: 21.0 km in 22:15, pulse 148, 6019 steps
      Sat: 19.0 km in 43:28, pulse 151, 15974 steps
      Sat: 18.9 km in 68:25, pulse 128, 10451 steps
      Sun: 6.4 km in 87:38, pulse 139, 9244 steps
      Sun: 5.3 km in 56:29, pulse 140, 12762 steps
    diary/week-05.txt: |
      Week 5
      Mon: 3.0 km in 74:43, pulse 169, 8720 steps
      Mon: 5.7 km in 125:16, pulse 138, 9908 steps
      Tue: 4.4 km in 61:48, pulse 126, 10269 steps
      Tue: 8.7 km in 108:17, pulse 156, 20026 steps
      Wed: 15.0 km in 30:51, pulse 131, 18333 steps
      Wed: 4.9 km in 45:27, pulse 126, 16071 steps
      Thu: 19.2 km in 89:31, pulse 147, 23039 steps
      Thu: 12.2 km in 107:48, pulse 154, 17838 steps
      Fri: 4.6 km in 25:53, pulse 130, 9414 steps
      Fri: 7.4 km in 45:58, pulse 173, 13613 steps
      Sat: 12.9 km in 87:45, pulse 132, 15211 steps
      Sat: 17.9 km in 109:52, pulse 128, 22027 steps
      Sun: 13.9 km in 41:58, pulse 164, 13437 steps
      Sun: 14.3 km in 119:42, pulse 127, 7220 steps
    diary/week-06.txt: |
      Week 6
      Mon: 17.7 km in 118:34, pulse 143, 13378 steps
      Mon: 17.8 km in 114:42, pulse 156, 13477 steps
      Tue: 3.1 km in 106:31, pulse 151, 4085 steps
      Tue: 19.3 km in 99:16, pulse 153, 8257 steps
      Wed: 20.0 km in 71:22, pulse 122, 23964 steps
      Wed: 5.2 km in 42:32, pulse 163, 14454 steps
      Thu: 15.9 km in 26:49, pulse 163, 9222 steps
      Thu: 5.3 km in 65:57, pulse 173, 16798 steps
      Fri: 12.0 km in 111:37, pulse 141, 19223 steps
      Fri: 14.2 km in 62:24, pulse 172, 7722 steps
      Sat: 11.0 km in 50:34, pulse 168, 5061 steps
      Sat: 5.5 km in 40:44, pulse 130, 6645 steps
      Sun: 4.3 km in 119:39, pulse 129, 22727 steps
      Sun: 4.8 km in 54:11, pulse 129, 8131 steps
    diary/week-07.txt: |
      Week 7
      Mon: 12.0 km in 124:58, pulse 131, 11290 steps
      Mon: 10.4 km in 111:49, pulse 173, 19282 steps
      Tue: 16.0 km in 29:17, pulse 153, 16053 steps
      Tue: 8.6 km in 69:51, pulse 172, 13860 steps
      Wed: 4.9 km in 37:33, pulse 126, 8553 steps
      Wed: 18.5 km in 54:27, pulse 142, 22720 steps
      Thu: 14.4 km in 72:18, pulse 146, 7664 steps
      Thu: 7.1 km in 103:14, pulse 162, 23289 steps
      Fri: 12.9 km in 66:25, pulse 131, 12102 steps
      Fri: 15.6 km in 59:31, pulse 129, 6810 steps
      Sat: 19.5 km in 79:19, pulse 150, 17809 steps
      Sat: 6.0 km in 53:39, pulse 160, 18691 steps
      Sun: 10.1 km in 42:10, pulse 140, 20507 steps
      Sun: 9.4 km in 79:53, pulse 173, 22722 steps
    diary/week-08.txt: |
      Week 8
      Mon: 8.1 km in 119:11, pulse 128, 5577 steps
      Mon: 4.5 km in 40:32, pulse 173, 23425 steps
      Tue: 12.0 km in 82:47, pulse 155, 11005 steps
      Tue: 12.7 km in 82:49, pulse 128, 13007 steps
      Wed: 10.3 km in 75:31, pulse 160, 14584 steps
      Wed: 9.1 km in 22:36, pulse 129, 4472 steps
      Thu: 6.7 km in 50:40, pulse 134, 15614 steps
      Thu: 17.9 km in 92:58, pulse 172, 19888 steps
      Fri: 20.4 km in 60:50, pulse 132, 12550 steps
      Fri: 15.0 km in 52:23, pulse 138, 19599 steps
      Sat: 15.2 km in 104:30, pulse 153, 11498 steps
      Sat: 19.8 km in 105:28, pulse 136, 12836 steps
      Sun: 14.8 km in 77:13, pulse 121, 15811 steps
      Sun: 14.7 km in 75:30, pulse 172, 6830 steps
    diary/week-09.txt: |
      Week 9
      Mon: 5.2 km in 88:13, pulse 162, 13446 steps
      Mon: 3.1 km in 114:46, pulse 154, 15236 steps
      Tue: 19.4 km in 86:25, pulse 141, 16679 steps
      Tue: 14.7 km in 83:45, pulse 123, 20358 steps
      Wed: 16.5 km in 29:34, pulse 132, 18685 steps
      Wed: 10.3 km in 102:41, pulse 156, 9950 steps
      Thu: 16.7 km in 102:10, pulse 136, 11699 steps
      Thu: 5.7 km in 116:59, pulse 123, 14273 steps
      Fri: 10.0 km in 110:15, pulse 165, 16374 steps
      Fri: 10.3 km in 119:48, pulse 121, 14239 steps
      Sat: 14.0 km in 125:27, pulse 161, 18888 steps
      Sat: 19.6 km in 130:18, pulse 173, 23510 steps
      Sun: 4.3 km in 37:31, pulse 171, 4142 steps
      Sun: 20.2 km in 115:30, pulse 138, 13795 steps
    diary/week-10.txt: |
      Week 10
      Mon: 14.1 km in 112:57, pulse 148, 8460 steps
      Mon: 5.3 km in 37:17, pulse 152, 9489 steps
      Tue: 8.0 km in 51:21, pulse 168, 4818 steps
      Tue: 19.4 km in 37:37, pulse 141, 7743 steps
      Wed: 3.7 km in 67:28, pulse 154, 17887 steps
      Wed: 20.1 km in 76:27, pulse 149, 19485 steps
      Thu: 5.4 km in 105:45, pulse 146, 11603 steps
      Thu: 19.8 km in 94:28, pulse 143, 6681 steps
      Fri: 14.4 km in 83:41, pulse 143, 9961 steps
      Fri: 6.8 km in 22:31, pulse 123, 16358 steps
      Sat: 10.2 km in 63:20, pulse 166, 9811 steps
      Sat: 16.9 km in 27:57, pulse 132, 20824 steps
      Sun: 16.2 km in 59:31, pulse 153, 22167 steps
      Sun: 8.1 km in 99:28, pulse 175, 9510 steps
    diary/week-11.txt: |
      Week 11
      Mon: 3.1 km in 130:28, pulse 159, 8528 steps
      Mon: 17.3 km in 39:49, pulse 172, 6736 steps
      Tue: 7.1 km in 76:44, pulse 125, 8071 steps
      Tue: 5.6 km in 79:10, pulse 168, 5229 steps
      Wed: 18.2 km in 116:31, pulse 141, 14527 steps
      Wed: 16.1 km in 28:38, pulse 144, 19466 steps
      Thu: 15.4 km in 81:26, pulse 167, 14660 steps
      Thu: 17.3 km in 45:12, pulse 132, 14305 steps
      Fri: 9.9 km in 45:13, pulse 122, 14402 steps
      Fri: 15.6 km in 40:59, pulse 138, 5644 steps
      Sat: 20.9 km in 79:21, pulse 136, 8521 steps
      Sat: 3.7 km in 94:19, pulse 135, 18551 steps
      Sun: 11.8 km in 28:32, pulse 151, 6955 steps
      Sun: 3.0 km in 89:10, pulse 124, 18861 steps
    diary/week-12.txt: |
      Week 12
      Mon: 6.5 km in 82:10, pulse 150, 23407 steps
      Mon: 13.1 km in 56:17, pulse 161, 23993 steps
      Tue: 9.5 km in 74:12, pulse 126, 22128 steps
      Tue: 9.5 km in 38:13, pulse 172, 19732 steps
      Wed: 10.6 km in 99:53, pulse 169, 10782 steps
      Wed: 7.3 km in 35:41, pulse 166, 12611 steps
      Thu: 8.3 km in 103:38, pulse 163, 16567 steps
      Thu: 5.4 km in 124:53, pulse 140, 8678 steps
      Fri: 8.6 km in 28:36, pulse 142, 13691 steps
      Fri: 9.3 km in 57:19, pulse 143, 14537 steps
      Sat: 9.7 km in 109:55, pulse 170, 7504 steps
      Sat: 17.6 km in 43:45, pulse 142, 6831 steps
      Sun: 4.7 km in 92:31, pulse 159, 18827 steps
      Sun: 6.3 km in 81:53, pulse 170, 19621 steps
    diary/week-13.txt: |
      Week 13
      Mon: 17.4 km in 58:39, pulse 140, 19496 steps
      Mon: 6.4 km in 103:18, pulse 133, 14392 steps
      Tue: 8.0 km in 62:51, pulse 134, 16004 steps
      Tue: 7.8 km in 67:41, pulse 145, 10241 steps
      Wed: 17.9 km in 43:36, pulse 142, 9413 steps
      Wed: 20.9 km in 33:33, pulse 154, 14094 steps
      Thu: 9.4 km in 47:45, pulse 144, 13644 steps
      Thu: 15.7 km in 128:25, pulse 130, 17755 steps
      Fri: 3.8 km in 75:24, pulse 166, 8842 steps
      Fri: 6.3 km in 47:16, pulse 152, 17166 steps
      Sat: 8.6 km in 112:34, pulse 174, 14855 steps
      Sat: 3.7 km in 67:20, pulse 169, 15806 steps
      Sun: 8.7 km in 70:20, pulse 150, 12899 steps
      Sun: 13.6 km in 46:41, pulse 169, 21542 steps
    diary/week-14.txt: |
      Week 14
      Mon: 9.1 km in 27:23, pulse 129, 15936 steps
      Mon: 20.9 km in 33:19, pulse 138, 4308 steps
      Tue: 17.1 km in 58:34, pulse 129, 10577 steps
      Tue: 4.1 km in 26:42, pulse 133, 8320 steps
      Wed: 14.4 km in 20:42, pulse 142, 5300 steps
      Wed: 9.5 km in 109:36, pulse 148, 5241 steps
      Thu: 20.9 km in 43:28, pulse 120, 16422 steps
      Thu: 5.3 km in 45:58, pulse 157, 22942 steps
      Fri: 13.5 km in 100:15, pulse 132, 10148 steps
      Fri: 4.5 km in 116:37, pulse 159, 8488 steps
      Sat: 4.6 km in 48:13, pulse 164, 9593 steps
      Sat: 5.8 km in 94:59, pulse 166, 21255 steps
      Sun: 16.0 km in 34:18, pulse 157, 4363 steps
      Sun: 3.2 km in 117:57, pulse 172, 7533 steps
    diary/week-15.txt: |
      Week 15
      Mon: 6.6 km in 128:51, pulse 129, 14204 steps
      Mon: 19.3 km in 66:44, pulse 140, 18822 steps
      Tue: 3.2 km in 78:51, pulse 132, 12567 steps
      Tue: 11.0 km in 63:16, pulse 124, 23389 steps
      Wed: 3.0 km in 127:16, pulse 122, 13176 steps
      Wed: 16.0 km in 59:28, pulse 169, 5156 steps
      Thu: 11.7 km in 79:10, pulse 125, 17294 steps
      Thu: 20.0 km in 76:25, pulse 173, 12450 steps
      Fri: 12.4 km in 89:22, pulse 131, 4488 steps
      Fri: 20.4 km in 84:16, pulse 131, 5017 steps
      Sat: 16.4 km in 32:47, pulse 170, 20485 steps
      Sat: 9.6 km in 113:44, pulse 142, 18849 steps
      Sun: 10.0 km in 74:49, pulse 164, 22443 steps
      Sun: 16.4 km in 21:11, pulse 145, 16245 steps
    diary/week-16.txt: |
      Week 16
      Mon: 7.7 km in 39:17, pulse 149, 21177 steps
      Mon: 12.1 km in 39:59, pulse 143, 19658 steps
      Tue: 18.2 km in 118:51, pulse 137, 20006 steps
      Tue: 20.1 km in 40:31, pulse 144, 15829 steps
      Wed: 17.6 km in 49:13, pulse 141, 20947 steps
      Wed: 18.5 km in 102:10, pulse 155, 22090 steps
      Thu: 19.9 km in 61:29, pulse 147, 12858 steps
      Thu: 12.5 km in 27:46, pulse 125, 10940 steps
      Fri: 7.3 km in 46:45, pulse 162, 15393 steps
      Fri: 7.4 km in 78:58, pulse 146, 10598 steps
      Sat: 5.7 km in 43:52, pulse 169, 6406 steps
      Sat: 3.9 km in 69:39, pulse 171, 22608 steps
      Sun: 6.7 km in 64:46, pulse 143, 5428 steps
      Sun: 17.5 km in 48:18, pulse 136, 11033 steps
    diary/week-17.txt: |
      Week 17
      Mon: 8.1 km in 79:54, pulse 135, 18783 steps
      Mon: 20.7 km in 61:21, pulse 151, 11179 steps
      Tue: 12.8 km in 118:21, pulse 129, 21736 steps
      Tue: 15.8 km in 64:37, pulse 157, 5502 steps
      Wed: 13.7 km in 124:27, pulse 131, 20740 steps
      Wed: 11.3 km in 98:15, pulse 174, 7209 steps
      Thu: 19.7 km in 87:59, pulse 129, 13947 steps
      Thu: 7.1 km in 45:15, pulse 151, 18523 steps
      Fri: 5.8 km in 98:49, pulse 167, 17859 steps
      Fri: 13.1 km in 79:49, pulse 167, 17299 steps
      Sat: 19.4 km in 69:25, pulse 151, 6455 steps
      Sat: 11.2 km in 76:43, pulse 169, 17950 steps
      Sun: 16.0 km in 78:32, pulse 123, 8584 steps
      Sun: 7.5 km in 42:42, pulse 151, 15419 steps
    diary/week-18.txt: |
      Week 18
      Mon: 6.5 km in 57:18, pulse 159, 22801 steps
      Mon: 6.2 km in 34:22, pulse 140, 22815 steps
      Tue: 3.1 km in 30:35, pulse 174, 23320 steps
      Tue: 12.4 km in 103:49, pulse 141, 21213 steps
      Wed: 16.4 km in 26:55, pulse 173, 22462 steps
      Wed: 13.2 km in 73:50, pulse 149, 4859 steps
      Thu: 3.8 km in 44:54, pulse 146, 10370 steps
      Thu: 8.1 km in 91:51, pulse 139, 5592 steps
      Fri: 20.2 km in 91:52, pulse 151, 4187 steps
      Fri: 13.6 km in 111:54, pulse 124, 5217 steps
      Sat: 9.7 km in 96:27, pulse 124, 11962 steps
      Sat: 9.8 km in 82:59, pulse 166, 11402 steps
      Sun: 11.3 km in 90:31, pulse 124, 18286 steps
      Sun: 10.4 km in 81:21, pulse 170, 6400 steps
    diary/week-19.txt: |
      Week 19
      Mon: 18.9 km in 114:25, pulse 121, 16656 steps
      Mon: 8.5 km in 57:12, pulse 146, 18262 steps
      Tue: 3.4 km in 49:16, pulse 163, 23611 steps
      Tue: 3.5 km in 30:51, pulse 151, 10991 steps
      Wed: 20.5 km in 38:45, pulse 154, 19498 steps
      Wed: 8.9 km in 63:48, pulse 134, 5425 steps
      Thu: 17.1 km in 110:14, pulse 169, 21304 steps
      Thu: 4.2 km in 42:48, pulse 152, 13227 steps
      Fri: 4.0 km in 52:10, pulse 155, 18555 steps
      Fri: 6.6 km in 88:37, pulse 127, 19053 steps
      Sat: 5.4 km in 49:14, pulse 128, 21882 steps
      Sat: 8.0 km in 99:46, pulse 172, 22376 steps
      Sun: 3.2 km in 68:55, pulse 150, 18503 steps
      Sun: 6.0 km in 20:24, pulse 159, 12263 steps
    diary/week-20.txt: |
      Week 20
      Mon: 13.0 km in 59:55, pulse 122, 16549 steps
      Mon: 18.6 km in 37:43, pulse 154, 14004 steps
      Tue: 6.8 km in 33:48, pulse 155, 4219 steps
      Tue: 3.4 km in 58:57, pulse 167, 19618 steps
      Wed: 21.0 km in 116:44, pulse 159, 11699 steps
      Wed: 11.1 km in 66:21, pulse 146, 10383 steps
      Thu: 13.6 km in 112:16, pulse 129, 13862 steps
      Thu: 4.6 km in 91:11, pulse 143, 21043 steps
      Fri: 17.7 km in 80:21, pulse 162, 6725 steps
      Fri: 14.1 km in 116:18, pulse 143, 17699 steps
      Sat: 12.7 km in 29:40, pulse 156, 7502 steps
      Sat: 3.8 km in 63:12, pulse 140, 17560 steps
      Sun: 16.9 km in 59:18, pulse 175, 12892 steps
      Sun: 11.1 km in 51:34, pulse 173, 21847 steps
    diary/week-21.txt: |
      Week 21
      Mon: 8.7 km in 126:27, pulse 138, 20746 steps
      Mon: 7.0 km in 114:39, pulse 165, 18340 steps
      Tue: 10.8 km in 30:15, pulse 136, 17345 steps
      Tue: 5.7 km in 39:24, pulse 153, 21678 steps
      Wed: 14.9 km in 26:43, pulse 152, 7346 steps
      Wed: 14.1 km in 48:40, pulse 130, 10466 steps
      Thu: 20.8 km in 56:56, pulse 144, 23502 steps
      Thu: 6.0 km in 71:52, pulse 140, 23770 steps
      Fri: 8.1 km in 58:40, pulse 175, 13986 steps
      Fri: 8.4 km in 74:55, pulse 133, 19868 steps
      Sat: 16.1 km in 31:56, pulse 154, 21079 steps
      Sat: 15.4 km in 74:39, pulse 159, 12193 steps
      Sun: 3.0 km in 107:29, pulse 145, 23559 steps
      Sun: 8.2 km in 65:32, pulse 142, 15677 steps
    diary/week-22.txt: |
      Week 22
      Mon: 3.9 km in 91:30, pulse 120, 7816 steps
      Mon: 5.7 km in 93:47, pulse 168, 18390 steps
      Tue: 9.3 km in 36:50, pulse 172, 9508 steps
      Tue: 15.2 km in 123:28, pulse 141, 20083 steps
      Wed: 19.5 km in 24:42, pulse 147, 8807 steps
      Wed: 5.2 km in 67:42, pulse 136, 8255 steps
      Thu: 14.7 km in 20:18, pulse 146, 22333 steps
      Thu: 4.2 km in 36:24, pulse 160, 6436 steps
      Fri: 8.6 km in 33:49, pulse 172, 12753 steps
      Fri: 9.5 km in 99:26, pulse 143, 10687 steps
      Sat: 13.0 km in 36:58, pulse 128, 13702 steps
      Sat: 6.6 km in 21:40, pulse 134, 8494 steps
      Sun: 19.2 km in 48:30, pulse 148, 15402 steps
      Sun: 10.3 km in 92:26, pulse 127, 8786 steps
    diary/week-23.txt: |
      Week 23
      Mon: 14.4 km in 67:23, pulse 147, 14440 steps
      Mon: 15.5 km in 54:26, pulse 129, 5280 steps
      Tue: 19.9 km in 59:36, pulse 130, 4959 steps
      Tue: 5.7 km in 56:45, pulse 167, 22020 steps
      Wed: 10.6 km in 68:37, pulse 152, 16876 steps
      Wed: 20.3 km in 123:57, pulse 133, 4518 steps
      Thu: 7.6 km in 125:38, pulse 163, 6136 steps
      Thu: 3.7 km in 50:18, pulse 164, 4957 steps
      Fri: 16.3 km in 34:50, pulse 170, 23460 steps
      Fri: 13.2 km in 33:50, pulse 121, 15033 steps
      Sat: 12.6 km in 80:19, pulse 172, 19816 steps
      Sat: 19.1 km in 114:19, pulse 163, 17035 steps
      Sun: 16.0 km in 21:42, pulse 124, 19913 steps
      Sun: 6.0 km in 102:23, pulse 149, 7324 steps
    diary/week-24.txt: |
      Week 24
      Mon: 16.7 km in 78:47, pulse 142, 16963 steps
      Mon: 13.6 km in 85:32, pulse 140, 4528 steps
      Tue: 14.9 km in 57:35, pulse 138, 14191 steps
      Tue: 15.6 km in 130:25, pulse 124, 10170 steps
      Wed: 20.6 km in 28:17, pulse 121, 11275 steps
      Wed: 6.2 km in 87:11, pulse 164, 19812 steps
      Thu: 14.8 km in 114:10, pulse 162, 9572 steps
      Thu: 13.0 km in 63:54, pulse 171, 7290 steps
      Fri: 8.1 km in 126:47, pulse 124, 19176 steps
      Fri: 12.4 km in 86:15, pulse 127, 9070 steps
      Sat: 6.3 km in 32:26, pulse 161, 9202 steps
      Sat: 5.8 km in 109:10, pulse 148, 5342 steps
      Sun: 16.6 km in 88:56, pulse 159, 19368 steps
      Sun: 13.3 km in 23:29, pulse 138, 16357 steps
    diary/week-25.txt: |
      Week 25
      Mon: 10.3 km in 130:47, pulse 161, 9090 steps
      Mon: 17.9 km in 43:46, pulse 141, 18725 steps
      Tue: 19.5 km in 85:35, pulse 146, 11179 steps
      Tue: 11.9 km in 25:27, pulse 156, 14122 steps
      Wed: 16.2 km in 31:56, pulse 152, 23080 steps
      Wed: 18.6 km in 79:16, pulse 158, 4091 steps
      Thu: 18.4 km in 71:29, pulse 151, 9197 steps
      Thu: 18.5 km in 79:48, pulse 161, 8312 steps
      Fri: 13.9 km in 32:48, pulse 138, 15652 steps
      Fri: 20.2 km in 30:59, pulse 121, 9648 steps
      Sat: 16.6 km in 95:35, pulse 150, 4848 steps
      Sat: 20.5 km in 115:47, pulse 131, 8231 steps
      Sun: 15.1 km in 23:45, pulse 128, 11996 steps
      Sun: 19.9 km in 112:58, pulse 152, 11309 steps
    diary/week-26.txt: |
      Week 26
      Mon: 4.6 km in 45:40, pulse 148, 8538 steps
      Mon: 9.8 km in 38:13, pulse 121, 20310 steps
      Tue: 10.2 km in 121:55, pulse 130, 6328 steps
      Tue: 9.4 km in 28:35, pulse 146, 13161 steps
      Wed: 10.6 km in 28:29, pulse 156, 22480 steps
      Wed: 19.3 km in 117:50, pulse 158, 16296 steps
      Thu: 4.0 km in 54:33, pulse 153, 16007 steps
      Thu: 19.8 km in 32:11, pulse 148, 5776 steps
      Fri: 7.7 km in 85:23, pulse 145, 18869 steps
      Fri: 12.7 km in 37:22, pulse 165, 15928 steps
      Sat: 3.7 km in 95:31, pulse 166, 23910 steps
      Sat: 11.5 km in 96:33, pulse 135, 13595 steps
      Sun: 20.1 km in 113:29, pulse 163, 5494 steps
      Sun: 18.6 km in 59:37, pulse 128, 11303 steps
    diary/week-27.txt: |
      Week 27
      Mon: 9.5 km in 110:46, pulse 129, 19882 steps
      Mon: 15.5 km in 21:21, pulse 142, 5657 steps
      Tue: 14.6 km in 73:26, pulse 162, 9079 steps
      Tue: 9.7 km in 64:58, pulse 121, 4413 steps
      Wed: 10.2 km in 23:27, pulse 135, 20677 steps
      Wed: 20.0 km in 129:49, pulse 124, 4567 steps
      Thu: 3.8 km in 89:55, pulse 131, 17556 steps
      Thu: 8.0 km in 57:43, pulse 121, 15898 steps
      Fri: 15.2 km in 121:24, pulse 137, 15802 steps
      Fri: 4.2 km in 22:36, pulse 121, 21640 steps
      Sat: 18.4 km in 20:37, pulse 122, 19897 steps
      Sat: 5.4 km in 87:51, pulse 153, 9691 steps
      Sun: 16.3 km in 65:13, pulse 163, 16236 steps
      Sun: 15.8 km in 95:52, pulse 155, 9549 steps
    diary/week-28.txt: |
      Week 28
      Mon: 4.8 km in 118:59, pulse 124, 17094 steps
      Mon: 19.9 km in 28:24, pulse 139, 11375 steps
      Tue: 13.7 km in 60:54, pulse 167, 12217 steps
      Tue: 16.8 km in 38:54, pulse 171, 21567 steps
      Wed: 8.8 km in 37:24, pulse 142, 6203 steps
      Wed: 16.9 km in 41:47, pulse 138, 15929 steps
      Thu: 17.1 km in 32:13, pulse 147, 5618 steps
      Thu: 9.0 km in 22:33, pulse 166, 6916 steps
      Fri: 10.3 km in 76:36, pulse 156, 23275 steps
      Fri: 14.7 km in 62:41, pulse 149, 21504 steps
      Sat: 12.7 km in 53:16, pulse 135, 14498 steps
      Sat: 11.4 km in 116:10, pulse 150, 15926 steps
      Sun: 15.0 km in 93:55, pulse 149, 21788 steps
      Sun: 16.0 km in 130:25, pulse 126, 4465 steps
    diary/week-29.txt: |
      Week 29
      Mon: 6.9 km in 95:46, pulse 153, 4238 steps
      Mon: 19.6 km in 102:24, pulse 123, 20923 steps
      Tue: 15.9 km in 75:11, pulse 123, 12823 steps
      Tue: 19.5 km in 97:28, pulse 145, 23720 steps
      Wed: 19.3 km in 54:56, pulse 168, 7700 steps
      Wed: 10.1 km in 119:26, pulse 132, 9225 steps
      Thu: 20.1 km in 127:48, pulse 139, 13737 steps
      Thu: 8.0 km in 36:43, pulse 155, 21326 steps
      Fri: 5.7 km in 36:47, pulse 133, 22584 steps
      Fri: 9.2 km in 48:17, pulse 130, 19402 steps
      Sat: 9.0 km in 51:46, pulse 172, 12313 steps
      Sat: 4.7 km in 36:35, pulse 126, 8607 steps
      Sun: 14.0 km in 90:25, pulse 160, 13476 steps
      Sun: 6.4 km in 40:25, pulse 169, 5564 steps
    diary/week-30.txt: |
      Week 30
      Mon: 20.7 km in 25:33, pulse 124, 5553 steps
      Mon: 11.7 km in 47:24, pulse 174, 16058 steps
      Tue: 20.7 km in 28:19, pulse 120, 16206 steps
      Tue: 5.9 km in 34:55, pulse 128, 14927 steps
      Wed: 14.9 km in 101:32, pulse 155, 12699 steps
      Wed: 4.3 km in 111:55, pulse 142, 23627 steps
      Thu: 8.3 km in 102:39, pulse 137, 5834 steps
      Thu: 18.1 km in 28:58, pulse 133, 12083 steps
      Fri: 13.5 km in 29:51, pulse 123, 19164 steps
      Fri: 3.4 km in 88:36, pulse 146, 21583 steps
      Sat: 9.1 km in 100:29, pulse 138, 17059 steps
      Sat: 8.7 km in 123:29, pulse 145, 13335 steps
      Sun: 13.8 km in 122:35, pulse 134, 5038 steps
      Sun: 18.5 km in 53:56, pulse 163, 20075 steps
  test: |
    import hashlib
    from pathlib import Path
    names = 'diary/week-01.txt diary/week-02.txt diary/week-03.txt diary/week-04.txt diary/week-05.txt diary/week-06.txt diary/week-07.txt diary/week-08.txt diary/week-09.txt diary/week-10.txt diary/week-11.txt diary/week-12.txt diary/week-13.txt diary/week-14.txt diary/week-15.txt diary/week-16.txt diary/week-17.txt diary/week-18.txt diary/week-19.txt diary/week-20.txt diary/week-21.txt diary/week-22.txt diary/week-23.txt diary/week-24.txt diary/week-25.txt diary/week-26.txt diary/week-27.txt diary/week-28.txt diary/week-29.txt diary/week-30.txt season.txt'.split()
    lines = [line.rstrip() for name in names for line in Path(name).read_text().splitlines()]
    assert hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:16] == "6919099abf9aa6cb"
- id: rename-statement-en-small-1
  kind: rename
  split: unseen
  prompt: The proposal is finished, so draft.md should be called proposal.md now.
  files:
    draft.md: |
      # Grant proposal

      We ask for funds to restore the mill pond.
    draft-budget.md: |
      # Budget

      Dredging: 4,200
  after:
    draft-budget.md: |
      # Budget

      Dredging: 4,200
    proposal.md: |
      # Grant proposal

      We ask for funds to restore the mill pond.
  test: |
    from pathlib import Path
    for name in 'draft.md'.split():
        assert not Path(name).exists()
- id: rename-question-en-small-1
  kind: rename
  split: unseen
  prompt: Would you rename the function calc to area, both where it is defined and where it is used?
  files:
    geometry.py: |
      def calc(width, height):
          return width * height


      def perimeter(width, height):
          return 2 * (width + height)
    main.py: |
      from geometry import calc, perimeter

      print(calc(3, 4), perimeter(3, 4))
  after:
    geometry.py: |
      def area(width, height):
          return width * height


      def perimeter(width, height):
          return 2 * (width + height)
    main.py: |
      from geometry import area, perimeter

      print(area(3, 4), perimeter(3, 4))
- id: rename-order-en-large-1
  kind: rename
  split: unseen
  prompt: Change the extension of every .txt file in exports/ to .csv.
  files:
    exports/batch-01.txt: |
      date,account,amount
      2026-02-08,57243,83.35
      2026-09-24,78396,606.33
      2026-04-19,60575,380.41
      2026-02-18,70578,355.06
      2026-10-25,62522,623.91
      2026-03-24,33454,610.49
      2026-09-17,10527,931.09
      2026-04-22,88584,735.51
      2026-08-04,30946,756.02
      2026-01-27,83640,196.22
      2026-08-14,89459,914.23
      2026-09-25,61997,537.23
      2026-07-06,99187,481.5
      2026-02-23,18593,121.81
      2026-12-25,43767,343.24
      2026-01-10,34367,687.57
      2026-11-11,18151,150.32
      2026-06-23,71758,498.52
      2026-07-28,47778,985.75
      2026-09-15,47595,898.74
      2026-02-07,15163,794.07
      2026-03-06,33417,607.18
      2026-07-09,91352,190.11
      2026-12-04,30323,422.01
      2026-08-07,91123,314.25
      2026-01-25,43412,816.94
    exports/batch-02.txt: |
      date,account,amount
      2026-09-25,73334,656.01
      2026-12-22,98332,805.57
      2026-10-17,10255,248.94
      2026-12-01,77164,924.43
      2026-06-27,18586,445.73
      2026-11-20,63107,667.19
      2026-03-09,53060,714.09
      2026-11-04,25788,682.37
      2026-06-25,41399,738.17
      2026-12-09,33800,295.57
      2026-07-01,30143,246.11
      2026-05-01,55516,499.59
      2026-01-24,99327,814.65
      2026-11-20,12481,496.18
      2026-04-20,82971,606.84
      2026-01-23,36134,35.51
      2026-07-13,17968,504.49
      2026-11-07,12916,420.65
      2026-03-21,42305,382.67
      2026-01-13,18935,770.42
      2026-06-11,33315,792.27
      2026-11-02,48130,884.79
      2026-04-10,42399,942.1
      2026-03-04,26999,234.59
      2026-11-18,20361,405.68
      2026-01-13,71871,488.45
    exports/batch-03.txt: |
      date,account,amount
      2026-04-09,93076,164.03
      2026-06-15,37924,221.46
      2026-03-09,41044,736.36
      2026-12-03,84580,612.07
      2026-02-26,21437,222.5
      2026-06-22,81110,946.41
      2026-11-04,33520,754.45
      2026-12-20,76942,294.94
      2026-07-15,65895,102.93
      2026-12-13,91221,776.43
      2026-12-16,53702,296.33
      2026-11-26,57831,959.46
      2026-03-28,62466,123.91
      2026-04-22,32905,206.83
      2026-05-11,87024,591.01
      2026-03-28,48971,138.15
      2026-01-19,23556,822.65
      2026-09-15,59623,737.98
      2026-04-03,84478,570.29
      2026-06-22,81300,694.39
      2026-12-08,71317,922.43
      2026-10-03,63411,397.43
      2026-08-19,58320,416.42
      2026-04-10,64724,838.25
      2026-02-03,94641,585.18
      2026-09-01,81280,522.68
    exports/batch-04.txt: |
      date,account,amount
      2026-04-05,14118,213.37
      2026-06-13,45049,406.28
      2026-09-16,22863,116.96
      2026-11-04,97230,920.94
      2026-07-01,22373,194.65
      2026-11-11,95939,296.92
      2026-10-16,63434,2.52
      2026-03-11,62883,681.29
      2026-03-11,28373,70.78
      2026-12-08,82523,983.99
      2026-09-13,81098,221.2
      2026-03-07,44779,805.5
      2026-03-27,43072,941.76
      2026-01-08,62826,572.93
      2026-02-16,22614,317.34
      2026-07-02,20866,789.18
      2026-01-21,11445,645.1
      2026-07-05,21037,330.0
      2026-06-26,16614,11.44
      2026-04-10,86797,966.21
      2026-04-02,91856,539.67
      2026-10-05,44734,827.2
      2026-09-08,76068,73.6
      2026-02-08,85107,150.17
      2026-11-11,54910,442.36
      2026-04-04,89556,910.23
    exports/batch-05.txt: |
      date,account,amount
      2026-09-17,33091,712.34
      2026-12-08,44368,934.58
      2026-11-01,11611,201.65
      2026-09-21,34868,935.67
      2026-12-23,74960,32.2
      2026-06-05,79713,510.43
      2026-01-22,99645,598.56
      2026-07-21,12656,171.19
      2026-07-18,18605,914.17
      2026-10-20,38912,232.56
      2026-07-10,98674,278.67
      2026-06-27,36388,376.04
      2026-09-27,59959,150.36
      2026-10-28,68825,688.42
      2026-10-21,93817,572.5
      2026-04-20,63506,986.29
      2026-07-08,62999,116.34
      2026-12-07,63814,780.44
      2026-11-07,38327,248.49
      2026-07-06,49956,671.33
      2026-03-25,33005,216.94
      2026-05-20,53977,102.6
      2026-05-18,93074,896.85
      2026-11-09,33596,41.84
      2026-03-04,17547,209.98
      2026-12-15,57113,861.77
    exports/batch-06.txt: |
      date,account,amount
      2026-06-19,54423,42.25
      2026-04-13,13314,798.64
      2026-05-21,57225,90.2
      2026-06-20,86599,666.64
      2026-08-09,11779,631.85
      2026-06-17,76938,221.14
      2026-11-16,22759,881.86
      2026-01-26,19743,374.53
      2026-11-02,39112,762.35
      2026-10-23,29797,810.42
      2026-06-17,55749,463.63
      2026-11-05,57991,149.06
      2026-08-11,18600,933.42
      2026-10-24,58054,175.72
      2026-06-01,15187,772.48
      2026-07-22,34593,235.36
      2026-10-13,94434,819.26
      2026-04-04,26375,870.05
      2026-01-22,92614,495.2
      2026-11-10,36113,773.24
      2026-12-13,89128,383.39
      2026-10-18,14558,759.88
      2026-02-18,91820,418.13
      2026-03-17,68403,835.36
      2026-04-25,35048,720.97
      2026-07-28,23928,475.3
    exports/batch-07.txt: |
      date,account,amount
      2026-01-14,37061,279.54
      2026-01-03,42867,103.13
      2026-01-01,60247,789.5
      2026-10-18,18589,232.52
      2026-02-14,94538,325.68
      2026-08-23,57396,728.05
      2026-09-08,86039,277.51
      2026-08-07,58404,397.11
      2026-03-17,55332,164.41
      2026-07-14,19054,155.94
      2026-06-27,22265,893.84
      2026-10-09,30156,321.66
      2026-02-07,13592,689.37
      2026-01-02,80303,304.2
      2026-01-18,77376,292.73
      2026-05-17,18328,209.78
      2026-02-11,12203,334.39
      2026-10-19,35527,669.17
      2026-07-15,63831,379.79
      2026-09-08,18959,882.53
      2026-02-16,81790,353.44
      2026-01-22,92947,78.0
      2026-07-09,74046,998.53
      2026-01-23,25926,526.72
      2026-05-06,69705,717.43
      2026-09-25,94438,852.49
    exports/batch-08.txt: |
      date,account,amount
      2026-03-06,33905,381.75
      2026-12-10,78622,48.94
      2026-12-14,92591,747.41
      2026-04-06,40026,958.92
      2026-05-24,61814,305.17
      2026-09-01,62920,696.44
      2026-10-05,38468,575.98
      2026-02-03,46580,387.23
      2026-12-22,31530,358.89
      2026-11-09,60636,349.24
      2026-02-25,21416,241.31
      2026-06-23,35840,267.82
      2026-02-26,65294,673.95
      2026-05-03,59667,304.19
      2026-10-07,42439,510.21
      2026-02-06,15212,580.78
      2026-02-03,25528,618.0
      2026-11-20,68066,626.97
      2026-07-24,73392,814.98
      2026-06-13,23456,385.65
      2026-10-27,78609,654.59
      2026-10-10,99307,61.9
      2026-02-25,55731,108.31
      2026-06-08,25062,362.62
      2026-02-15,95406,252.01
      2026-09-20,23798,73.28
    exports/batch-09.txt: |
      date,account,amount
      2026-08-03,27730,830.19
      2026-06-23,14314,775.72
      2026-05-13,51638,943.32
      2026-11-28,35509,968.58
      2026-01-22,76713,659.57
      2026-07-02,87522,117.47
      2026-12-28,97429,419.77
      2026-05-19,45824,846.7
      2026-02-11,28468,63.63
      2026-05-25,57976,874.81
      2026-05-17,62456,381.38
      2026-03-08,75500,241.0
      2026-03-03,19225,935.34
      2026-12-27,93867,949.56
      2026-10-20,40876,420.51
      2026-05-19,12445,965.63
      2026-07-15,14330,234.63
      2026-05-23,58906,986.36
      2026-01-20,64459,946.95
      2026-12-07,35620,851.31
      2026-02-04,90410,975.63
      2026-05-26,24872,547.04
      2026-03-12,27163,122.83
      2026-08-26,28296,738.84
      2026-07-22,29073,437.73
      2026-12-24,40576,405.11
    exports/batch-10.txt: |
      date,account,amount
      2026-04-14,68653,251.61
      2026-03-12,69283,145.72
      2026-09-01,36359,199.16
      2026-03-16,71843,159.39
      2026-08-23,94972,359.89
      2026-03-04,76810,878.65
      2026-08-10,23459,420.3
      2026-12-17,95571,278.42
      2026-08-17,98952,36.66
      2026-10-22,21395,908.12
      2026-05-02,76181,432.87
      2026-08-18,67737,740.73
      2026-12-27,14133,290.68
      2026-09-02,36722,787.43
      2026-06-15,98935,833.8
      2026-04-20,97233,511.87
      2026-11-27,37016,877.2
      2026-04-03,54827,692.96
      2026-01-03,70465,150.03
      2026-08-21,39459,255.08
      2026-12-02,72422,827.0
      2026-05-18,83660,535.23
      2026-06-20,10093,43.06
      2026-07-08,13453,608.41
      2026-05-12,24745,600.89
      2026-12-19,57039,206.89
    exports/batch-11.txt: |
      date,account,amount
      2026-05-24,34515,415.97
      2026-10-05,36748,142.84
      2026-10-28,31915,972.98
      2026-01-18,73883,649.55
      2026-12-10,64341,684.03
      2026-02-02,33846,819.7
      2026-05-27,52478,207.44
      2026-07-07,35566,575.21
      2026-09-01,85160,760.43
      2026-08-27,64897,358.81
      2026-05-23,45409,869.01
      2026-11-17,29621,572.14
      2026-10-15,70192,652.62
      2026-12-27,70662,952.27
      2026-08-01,36532,182.14
      2026-08-28,89636,614.95
      2026-06-20,15117,925.41
      2026-05-09,64721,823.77
      2026-07-07,77083,295.19
      2026-05-16,69296,811.51
      2026-04-01,46739,944.66
      2026-02-15,28879,760.53
      2026-10-06,82722,568.79
      2026-02-26,80575,44.85
      2026-06-16,64813,73.12
      2026-11-27,37154,396.91
    exports/batch-12.txt: |
      date,account,amount
      2026-09-07,87760,905.68
      2026-12-09,80184,429.68
      2026-02-08,95107,737.88
      2026-12-19,57365,678.0
      2026-05-14,89645,587.84
      2026-07-09,34346,65.31
      2026-10-14,83865,16.77
      2026-03-25,65473,32.88
      2026-04-26,58297,573.18
      2026-07-11,30457,222.06
      2026-01-07,98375,757.37
      2026-01-18,89560,572.75
      2026-11-23,67763,258.7
      2026-03-03,22864,968.91
      2026-09-14,95389,433.68
      2026-04-07,73209,227.05
      2026-06-18,62116,761.57
      2026-03-16,83916,528.3
      2026-12-01,86101,458.27
      2026-01-04,77084,70.91
      2026-10-02,41790,597.69
      2026-03-14,46065,239.4
      2026-12-12,68431,676.74
      2026-04-19,33056,983.9
      2026-04-02,58759,433.37
      2026-06-06,94572,483.56
    exports/batch-13.txt: |
      date,account,amount
      2026-09-10,63319,438.55
      2026-06-05,48305,202.28
      2026-04-18,34532,533.49
      2026-08-21,28784,102.15
      2026-10-18,13758,293.75
      2026-09-10,94464,21.98
      2026-02-05,19496,427.61
      2026-03-25,36040,693.26
      2026-07-07,23397,133.94
      2026-06-17,25838,884.07
      2026-02-16,27095,354.41
      2026-02-26,72074,341.19
      2026-10-28,57144,10.16
      2026-02-07,10476,755.45
      2026-08-01,54759,414.05
      2026-08-11,43798,552.02
      2026-09-13,48409,608.05
      2026-04-17,77008,41.33
      2026-09-18,63903,216.32
      2026-01-25,64358,393.33
      2026-12-11,43095,785.82
      2026-03-09,12272,658.73
      2026-09-10,57067,379.7
      2026-05-13,64456,367.21
      2026-10-27,87341,140.87
      2026-05-04,51503,929.46
    exports/batch-14.txt: |
      date,account,amount
      2026-01-21,75237,928.1
      2026-11-08,56468,841.75
      2026-08-17,45016,609.16
      2026-06-12,35076,381.54
      2026-05-26,61160,705.02
      2026-08-07,86163,352.78
      2026-07-25,32306,953.25
      2026-05-27,83479,317.44
      2026-04-24,16570,91.94
      2026-09-16,19258,218.41
      2026-04-18,88208,24.02
      2026-12-17,53792,209.85
      2026-05-24,60402,645.59
      2026-10-06,28984,614.16
      2026-01-24,53804,522.21
      2026-08-16,41117,62.75
      2026-01-16,43972,124.38
      2026-04-21,80188,301.43
      2026-01-24,90849,825.67
      2026-01-18,96178,290.91
      2026-08-22,14428,892.12
      2026-12-20,73667,2.18
      2026-11-27,62686,535.1
      2026-11-26,67218,33.27
      2026-04-02,10812,39.39
      2026-01-18,16124,478.37
    exports/batch-15.txt: |
      date,account,amount
      2026-09-10,95015,992.95
      2026-04-22,75499,351.84
      2026-12-21,56530,766.77
      2026-03-27,23894,984.1
      2026-03-01,96672,910.04
      2026-01-22,30162,864.68
      2026-08-01,12586,195.48
      2026-01-13,13584,238.72
      2026-07-28,81455,800.19
      2026-08-20,69189,758.21
      2026-03-17,76476,771.62
      2026-08-27,40592,728.42
      2026-10-16,59361,519.75
      2026-04-23,35530,234.94
      2026-05-07,90970,599.21
      2026-02-24,53590,493.61
      2026-02-11,73898,886.84
      2026-10-26,16291,586.86
      2026-04-19,55200,884.71
      2026-08-26,50595,771.86
      2026-11-12,45548,319.4
      2026-12-04,11805,251.6
      2026-08-18,44123,341.43
      2026-02-01,21664,695.89
      2026-04-22,94620,185.79
      2026-05-21,84837,475.45
    exports/batch-16.txt: |
      date,account,amount
      2026-01-04,54769,931.08
      2026-06-01,98854,281.37
      2026-04-05,26351,986.15
      2026-12-06,45465,353.87
      2026-12-18,34942,821.59
      2026-09-15,74719,402.5
      2026-06-26,31200,340.28
      2026-10-15,62535,310.04
      2026-04-11,34288,855.62
      2026-06-21,17521,765.51
      2026-12-15,33912,907.08
      2026-05-03,42647,436.22
      2026-06-13,39459,544.98
      2026-12-21,13479,128.38
      2026-04-11,21255,598.32
      2026-11-20,76565,683.7
      2026-02-18,49534,562.88
      2026-01-10,23165,318.72
      2026-04-07,15559,268.8
      2026-08-12,57353,475.31
      2026-04-26,68571,975.73
      2026-05-15,70407,791.16
      2026-08-11,57803,756.2
      2026-06-28,99784,215.57
      2026-03-25,80890,800.61
      2026-02-14,32108,28.02
    exports/batch-17.txt: |
      date,account,amount
      2026-06-12,98126,261.94
      2026-04-06,73939,892.71
      2026-09-26,95036,823.92
      2026-11-14,97696,323.23
      2026-03-26,89403,212.8
      2026-08-18,50668,613.0
      2026-04-05,80661,182.19
      2026-09-26,24496,252.57
      2026-05-15,30553,466.37
      2026-07-02,68948,830.06
      2026-06-12,96744,788.48
      2026-05-04,90625,891.11
      2026-10-03,29693,593.42
      2026-05-15,13121,679.53
      2026-03-12,34040,542.16
      2026-12-20,26395,291.28
      2026-06-27,66007,295.03
      2026-10-12,35103,418.02
      2026-11-26,53322,277.05
      2026-11-28,44572,771.87
      2026-08-09,92455,268.51
      2026-07-03,96123,260.42
      2026-02-03,10950,383.48
      2026-08-25,56398,940.92
      2026-03-26,64544,626.91
      2026-04-22,56551,573.94
    exports/batch-18.txt: |
      date,account,amount
      2026-06-21,72103,998.52
      2026-11-25,63804,659.78
      2026-08-02,61620,42.43
      2026-03-03,92295,890.14
      2026-06-09,90974,449.95
      2026-02-03,23115,247.97
      2026-03-18,33847,735.14
      2026-12-12,52738,338.72
      2026-04-08,86023,617.72
      2026-09-14,75263,83.96
      2026-09-23,10470,171.32
      2026-07-25,54586,319.47
      2026-06-16,67450,443.13
      2026-03-12,98870,941.27
      2026-11-28,94063,120.61
      2026-07-11,86813,804.48
      2026-02-13,68136,17.31
      2026-03-20,89406,431.75
      2026-07-20,57830,860.2
      2026-03-17,50986,399.06
      2026-07-27,71531,168.95
      2026-11-21,54567,880.61
      2026-05-13,85622,316.81
      2026-08-06,94194,34.37
      2026-03-08,90636,56.02
      2026-02-03,54233,227.05
    exports/batch-19.txt: |
      date,account,amount
      2026-08-06,13571,544.32
      2026-11-12,39635,684.17
      2026-09-01,17524,284.6
      2026-11-03,47240,238.86
      2026-08-13,36225,381.97
      2026-08-19,75743,841.9
      2026-06-11,66361,806.98
      2026-10-04,69681,892.22
      2026-03-01,18661,207.96
      2026-09-17,66121,902.36
      2026-09-09,52463,331.96
      2026-04-02,27529,25.82
      2026-05-12,45116,673.48
      2026-11-15,64217,142.89
      2026-08-04,88316,960.13
      2026-01-04,20868,48.41
      2026-05-11,64712,638.2
      2026-02-23,94257,886.66
      2026-02-11,96076,940.25
      2026-03-03,24720,501.7
      2026-12-17,50413,580.5
      2026-02-08,27856,175.52
      2026-01-05,82323,551.14
      2026-09-03,21137,42.53
      2026-07-14,28407,902.28
      2026-06-05,15094,474.99
    exports/batch-20.txt: |
      date,account,amount
      2026-11-22,85505,498.02
      2026-09-09,59696,963.6
      2026-06-10,59334,581.55
      2026-03-07,43011,472.36
      2026-04-09,35896,147.24
      2026-05-06,39610,470.83
      2026-09-02,65923,581.84
      2026-04-27,21294,769.14
      2026-07-10,51350,460.64
      2026-01-18,67600,344.96
      2026-08-15,44816,392.8
      2026-01-14,58059,641.11
      2026-01-01,11734,467.71
      2026-07-07,22549,956.16
      2026-03-28,33577,118.47
      2026-01-18,53010,192.25
      2026-08-08,38397,316.29
      2026-02-12,78848,130.15
      2026-09-10,47303,934.61
      2026-11-13,43111,204.33
      2026-02-19,84054,590.31
      2026-08-18,35240,70.31
      2026-04-17,63301,475.16
      2026-01-07,16761,65.93
      2026-11-06,26739,539.46
      2026-11-22,84017,253.63
    exports/batch-21.txt: |
      date,account,amount
      2026-12-08,78319,891.15
      2026-04-18,43521,585.03
      2026-12-06,45746,570.82
      2026-09-11,55396,393.19
      2026-06-10,19263,505.15
      2026-11-23,11405,395.83
      2026-10-19,22522,390.6
      2026-01-18,48878,359.68
      2026-01-06,65739,427.82
      2026-02-14,72568,792.9
      2026-12-23,46839,384.91
      2026-08-07,49706,720.07
      2026-08-01,44873,568.67
      2026-05-26,36512,597.74
      2026-09-27,66341,210.38
      2026-07-26,24195,501.44
      2026-01-01,51344,596.11
      2026-10-27,14383,72.71
      2026-02-08,38084,176.66
      2026-01-10,68621,724.03
      2026-09-07,80438,720.03
      2026-06-04,54486,846.21
      2026-05-25,39385,574.32
      2026-03-17,67513,861.02
      2026-05-01,53060,932.62
      2026-02-04,80474,563.88
    exports/batch-22.txt: |
      date,account,amount
      2026-02-09,13976,971.37
      2026-09-19,56392,983.32
      2026-02-01,86066,124.69
      2026-05-01,12362,119.32
      2026-10-10,92993,798.67
      2026-09-11,63729,397.14
      2026-11-05,42295,875.75
      2026-05-20,22086,572.3
      2026-05-12,42351,795.85
      2026-10-12,80687,567.59
      2026-05-01,88477,33.08
      2026-04-15,62916,313.57
      2026-04-05,15349,538.49
      2026-01-17,33519,259.24
      2026-04-05,92337,325.45
      2026-08-26,78609,101.71
      2026-05-21,52654,141.07
      2026-09-07,99985,819.74
      2026-05-18,50925,443.94
      2026-11-07,75146,167.3
      2026-01-25,30239,756.11
      2026-09-17,59034,832.76
      2026-08-06,27644,636.14
      2026-01-08,65365,272.34
      2026-01-08,73315,19.85
      2026-10-07,74222,949.21
    exports/batch-23.txt: |
      date,account,amount
      2026-01-23,11572,538.95
      2026-01-02,38163,835.39
      2026-10-17,11036,497.89
      2026-11-25,15850,584.09
      2026-02-18,43003,451.9
      2026-06-19,72300,97.54
      2026-10-04,22038,715.4
      2026-07-04,60806,254.65
      2026-10-25,37283,264.75
      2026-04-07,82514,982.06
      2026-04-06,34570,651.75
      2026-02-11,38089,320.12
      2026-11-11,18152,424.2
      2026-04-18,51342,498.44
      2026-07-25,64853,576.84
      2026-12-09,29183,412.71
      2026-04-22,10553,405.39
      2026-04-21,85286,42.16
      2026-03-09,91101,879.71
      2026-10-06,66743,187.83
      2026-07-03,41183,22.3
      2026-01-02,12229,826.43
      2026-12-01,52102,356.6
      2026-08-28,85840,775.14
      2026-10-13,59029,824.08
      2026-07-18,78375,144.74
    exports/batch-24.txt: |
      date,account,amount
      2026-01-28,81408,498.47
      2026-11-05,88487,148.2
      2026-06-03,44508,763.5
      2026-02-20,25541,206.35
      2026-05-13,45804,70.13
      2026-04-14,15929,910.4
      2026-06-20,29569,344.34
      2026-02-12,33526,754.9
      2026-12-06,29365,342.66
      2026-03-14,66664,761.78
      2026-01-19,86759,788.78
      2026-01-28,28913,243.85
      2026-06-19,29107,874.11
      2026-08-23,88063,446.24
      2026-02-20,19445,92.48
      2026-07-22,89237,988.84
      2026-06-19,49794,161.68
      2026-11-04,76492,737.07
      2026-03-17,16800,276.88
      2026-04-21,17653,911.28
      2026-11-25,94507,135.02
      2026-05-12,57546,19.75
      2026-04-25,74121,507.07
      2026-01-21,26203,266.09
      2026-06-18,78776,447.48
      2026-06-18,10835,723.31
    exports/README.md: |
      One file for each nightly batch.
  after:
    exports/batch-01.csv: |
      date,account,amount
      2026-02-08,57243,83.35
      2026-09-24,78396,606.33
      2026-04-19,60575,380.41
      2026-02-18,70578,355.06
      2026-10-25,62522,623.91
      2026-03-24,33454,610.49
      2026-09-17,10527,931.09
      2026-04-22,88584,735.51
      2026-08-04,30946,756.02
      2026-01-27,83640,196.22
      2026-08-14,89459,914.23
      2026-09-25,61997,537.23
      2026-07-06,99187,481.5
      2026-02-23,18593,121.81
      2026-12-25,43767,343.24
      2026-01-10,34367,687.57
      2026-11-11,18151,150.32
      2026-06-23,71758,498.52
      2026-07-28,47778,985.75
      2026-09-15,47595,898.74
      2026-02-07,15163,794.07
      2026-03-06,33417,607.18
      2026-07-09,91352,190.11
      2026-12-04,30323,422.01
      2026-08-07,91123,314.25
      2026-01-25,43412,816.94
    exports/batch-02.csv: |
      date,account,amount
      2026-09-25,73334,656.01
      2026-12-22,98332,805.57
      2026-10-17,10255,248.94
      2026-12-01,77164,924.43
      2026-06-27,18586,445.73
      2026-11-20,63107,667.19
      2026-03-09,53060,714.09
      2026-11-04,25788,682.37
      2026-06-25,41399,738.17
      2026-12-09,33800,295.57
      2026-07-01,30143,246.11
      2026-05-01,55516,499.59
      2026-01-24,99327,814.65
      2026-11-20,12481,496.18
      2026-04-20,82971,606.84
      2026-01-23,36134,35.51
      2026-07-13,17968,504.49
      2026-11-07,12916,420.65
      2026-03-21,42305,382.67
      2026-01-13,18935,770.42
      2026-06-11,33315,792.27
      2026-11-02,48130,884.79
      2026-04-10,42399,942.1
      2026-03-04,26999,234.59
      2026-11-18,20361,405.68
      2026-01-13,71871,488.45
    exports/batch-03.csv: |
      date,account,amount
      2026-04-09,93076,164.03
      2026-06-15,37924,221.46
      2026-03-09,41044,736.36
      2026-12-03,84580,612.07
      2026-02-26,21437,222.5
      2026-06-22,81110,946.41
      2026-11-04,33520,754.45
      2026-12-20,76942,294.94
      2026-07-15,65895,102.93
      2026-12-13,91221,776.43
      2026-12-16,53702,296.33
      2026-11-26,57831,959.46
      2026-03-28,62466,123.91
      2026-04-22,32905,206.83
      2026-05-11,87024,591.01
      2026-03-28,48971,138.15
      2026-01-19,23556,822.65
      2026-09-15,59623,737.98
      2026-04-03,84478,570.29
      2026-06-22,81300,694.39
      2026-12-08,71317,922.43
      2026-10-03,63411,397.43
      2026-08-19,58320,416.42
      2026-04-10,64724,838.25
      2026-02-03,94641,585.18
      2026-09-01,81280,522.68
    exports/batch-04.csv: |
      date,account,amount
      2026-04-05,14118,213.37
      2026-06-13,45049,406.28
      2026-09-16,22863,116.96
      2026-11-04,97230,920.94
      2026-07-01,22373,194.65
      2026-11-11,95939,296.92
      2026-10-16,63434,2.52
      2026-03-11,62883,681.29
      2026-03-11,28373,70.78
      2026-12-08,82523,983.99
      2026-09-13,81098,221.2
      2026-03-07,44779,805.5
      2026-03-27,43072,941.76
      2026-01-08,62826,572.93
      2026-02-16,22614,317.34
      2026-07-02,20866,789.18
      2026-01-21,11445,645.1
      2026-07-05,21037,330.0
      2026-06-26,16614,11.44
      2026-04-10,86797,966.21
      2026-04-02,91856,539.67
      2026-10-05,44734,827.2
      2026-09-08,76068,73.6
      2026-02-08,85107,150.17
      2026-11-11,54910,442.36
      2026-04-04,89556,910.23
    exports/batch-05.csv: |
      date,account,amount
      2026-09-17,33091,712.34
      2026-12-08,44368,934.58
      2026-11-01,11611,201.65
      2026-09-21,34868,935.67
      2026-12-23,74960,32.2
      2026-06-05,79713,510.43
      2026-01-22,99645,598.56
      2026-07-21,12656,171.19
      2026-07-18,18605,914.17
      2026-10-20,38912,232.56
      2026-07-10,98674,278.67
      2026-06-27,36388,376.04
      2026-09-27,59959,150.36
      2026-10-28,68825,688.42
      2026-10-21,93817,572.5
      2026-04-20,63506,986.29
      2026-07-08,62999,116.34
      2026-12-07,63814,780.44
      2026-11-07,38327,248.49
      2026-07-06,49956,671.33
      2026-03-25,33005,216.94
      2026-05-20,53977,102.6
      2026-05-18,93074,896.85
      2026-11-09,33596,41.84
      2026-03-04,17547,209.98
      2026-12-15,57113,861.77
    exports/batch-06.csv: |
      date,account,amount
      2026-06-19,54423,42.25
      2026-04-13,13314,798.64
      2026-05-21,57225,90.2
      2026-06-20,86599,666.64
      2026-08-09,11779,631.85
      2026-06-17,76938,221.14
      2026-11-16,22759,881.86
      2026-01-26,19743,374.53
      2026-11-02,39112,762.35
      2026-10-23,29797,810.42
      2026-06-17,55749,463.63
      2026-11-05,57991,149.06
      2026-08-11,18600,933.42
      2026-10-24,58054,175.72
      2026-06-01,15187,772.48
      2026-07-22,34593,235.36
      2026-10-13,94434,819.26
      2026-04-04,26375,870.05
      2026-01-22,92614,495.2
      2026-11-10,36113,773.24
      2026-12-13,89128,383.39
      2026-10-18,14558,759.88
      2026-02-18,91820,418.13
      2026-03-17,68403,835.36
      2026-04-25,35048,720.97
      2026-07-28,23928,475.3
    exports/batch-07.csv: |
      date,account,amount
      2026-01-14,37061,279.54
      2026-01-03,42867,103.13
      2026-01-01,60247,789.5
      2026-10-18,18589,232.52
      2026-02-14,94538,325.68
      2026-08-23,57396,728.05
      2026-09-08,86039,277.51
      2026-08-07,58404,397.11
      2026-03-17,55332,164.41
      2026-07-14,19054,155.94
      2026-06-27,22265,893.84
      2026-10-09,30156,321.66
      2026-02-07,13592,689.37
      2026-01-02,80303,304.2
      2026-01-18,77376,292.73
      2026-05-17,18328,209.78
      2026-02-11,12203,334.39
      2026-10-19,35527,669.17
      2026-07-15,63831,379.79
      2026-09-08,18959,882.53
      2026-02-16,81790,353.44
      2026-01-22,92947,78.0
      2026-07-09,74046,998.53
      2026-01-23,25926,526.72
      2026-05-06,69705,717.43
      2026-09-25,94438,852.49
    exports/batch-08.csv: |
      date,account,amount
      2026-03-06,33905,381.75
      2026-12-10,78622,48.94
      2026-12-14,92591,747.41
      2026-04-06,40026,958.92
      2026-05-24,61814,305.17
      2026-09-01,62920,696.44
      2026-10-05,38468,575.98
      2026-02-03,46580,387.23
      2026-12-22,31530,358.89
      2026-11-09,60636,349.24
      2026-02-25,21416,241.31
      2026-06-23,35840,267.82
      2026-02-26,65294,673.95
      2026-05-03,59667,304.19
      2026-10-07,42439,510.21
      2026-02-06,15212,580.78
      2026-02-03,25528,618.0
      2026-11-20,68066,626.97
      2026-07-24,73392,814.98
      2026-06-13,23456,385.65
      2026-10-27,78609,654.59
      2026-10-10,99307,61.9
      2026-02-25,55731,108.31
      2026-06-08,25062,362.62
      2026-02-15,95406,252.01
      2026-09-20,23798,73.28
    exports/batch-09.csv: |
      date,account,amount
      2026-08-03,27730,830.19
      2026-06-23,14314,775.72
      2026-05-13,51638,943.32
      2026-11-28,35509,968.58
      2026-01-22,76713,659.57
      2026-07-02,87522,117.47
      2026-12-28,97429,419.77
      2026-05-19,45824,846.7
      2026-02-11,28468,63.63
      2026-05-25,57976,874.81
      2026-05-17,62456,381.38
      2026-03-08,75500,241.0
      2026-03-03,19225,935.34
      2026-12-27,93867,949.56
      2026-10-20,40876,420.51
      2026-05-19,12445,965.63
      2026-07-15,14330,234.63
      2026-05-23,58906,986.36
      2026-01-20,64459,946.95
      2026-12-07,35620,851.31
      2026-02-04,90410,975.63
      2026-05-26,24872,547.04
      2026-03-12,27163,122.83
      2026-08-26,28296,738.84
      2026-07-22,29073,437.73
      2026-12-24,40576,405.11
    exports/batch-10.csv: |
      date,account,amount
      2026-04-14,68653,251.61
      2026-03-12,69283,145.72
      2026-09-01,36359,199.16
      2026-03-16,71843,159.39
      2026-08-23,94972,359.89
      2026-03-04,76810,878.65
      2026-08-10,23459,420.3
      2026-12-17,95571,278.42
      2026-08-17,98952,36.66
      2026-10-22,21395,908.12
      2026-05-02,76181,432.87
      2026-08-18,67737,740.73
      2026-12-27,14133,290.68
      2026-09-02,36722,787.43
      2026-06-15,98935,833.8
      2026-04-20,97233,511.87
      2026-11-27,37016,877.2
      2026-04-03,54827,692.96
      2026-01-03,70465,150.03
      2026-08-21,39459,255.08
      2026-12-02,72422,827.0
      2026-05-18,83660,535.23
      2026-06-20,10093,43.06
      2026-07-08,13453,608.41
      2026-05-12,24745,600.89
      2026-12-19,57039,206.89
    exports/batch-11.csv: |
      date,account,amount
      2026-05-24,34515,415.97
      2026-10-05,36748,142.84
      2026-10-28,31915,972.98
      2026-01-18,73883,649.55
      2026-12-10,64341,684.03
      2026-02-02,33846,819.7
      2026-05-27,52478,207.44
      2026-07-07,35566,575.21
      2026-09-01,85160,760.43
      2026-08-27,64897,358.81
      2026-05-23,45409,869.01
      2026-11-17,29621,572.14
      2026-10-15,70192,652.62
      2026-12-27,70662,952.27
      2026-08-01,36532,182.14
      2026-08-28,89636,614.95
      2026-06-20,15117,925.41
      2026-05-09,64721,823.77
      2026-07-07,77083,295.19
      2026-05-16,69296,811.51
      2026-04-01,46739,944.66
      2026-02-15,28879,760.53
      2026-10-06,82722,568.79
      2026-02-26,80575,44.85
      2026-06-16,64813,73.12
      2026-11-27,37154,396.91
    exports/batch-12.csv: |
      date,account,amount
      2026-09-07,87760,905.68
      2026-12-09,80184,429.68
      2026-02-08,95107,737.88
      2026-12-19,57365,678.0
      2026-05-14,89645,587.84
      2026-07-09,34346,65.31
      2026-10-14,83865,16.77
      2026-03-25,65473,32.88
      2026-04-26,58297,573.18
      2026-07-11,30457,222.06
      2026-01-07,98375,757.37
      2026-01-18,89560,572.75
      2026-11-23,67763,258.7
      2026-03-03,22864,968.91
      2026-09-14,95389,433.68
      2026-04-07,73209,227.05
      2026-06-18,62116,761.57
      2026-03-16,83916,528.3
      2026-12-01,86101,458.27
      2026-01-04,77084,70.91
      2026-10-02,41790,597.69
      2026-03-14,46065,239.4
      2026-12-12,68431,676.74
      2026-04-19,33056,983.9
      2026-04-02,58759,433.37
      2026-06-06,94572,483.56
    exports/batch-13.csv: |
      date,account,amount
      2026-09-10,63319,438.55
      2026-06-05,48305,202.28
      2026-04-18,34532,533.49
      2026-08-21,28784,102.15
      2026-10-18,13758,293.75
      2026-09-10,94464,21.98
      2026-02-05,19496,427.61
      2026-03-25,36040,693.26
      2026-07-07,23397,133.94
      2026-06-17,25838,884.07
      2026-02-16,27095,354.41
      2026-02-26,72074,341.19
      2026-10-28,57144,10.16
      2026-02-07,10476,755.45
      2026-08-01,54759,414.05
      2026-08-11,43798,552.02
      2026-09-13,48409,608.05
      2026-04-17,77008,41.33
      2026-09-18,63903,216.32
      2026-01-25,64358,393.33
      2026-12-11,43095,785.82
      2026-03-09,12272,658.73
      2026-09-10,57067,379.7
      2026-05-13,64456,367.21
      2026-10-27,87341,140.87
      2026-05-04,51503,929.46
    exports/batch-14.csv: |
      date,account,amount
      2026-01-21,75237,928.1
      2026-11-08,56468,841.75
      2026-08-17,45016,609.16
      2026-06-12,35076,381.54
      2026-05-26,61160,705.02
      2026-08-07,86163,352.78
      2026-07-25,32306,953.25
      2026-05-27,83479,317.44
      2026-04-24,16570,91.94
      2026-09-16,19258,218.41
      2026-04-18,88208,24.02
      2026-12-17,53792,209.85
      2026-05-24,60402,645.59
      2026-10-06,28984,614.16
      2026-01-24,53804,522.21
      2026-08-16,41117,62.75
      2026-01-16,43972,124.38
      2026-04-21,80188,301.43
      2026-01-24,90849,825.67
      2026-01-18,96178,290.91
      2026-08-22,14428,892.12
      2026-12-20,73667,2.18
      2026-11-27,62686,535.1
      2026-11-26,67218,33.27
      2026-04-02,10812,39.39
      2026-01-18,16124,478.37
    exports/batch-15.csv: |
      date,account,amount
      2026-09-10,95015,992.95
      2026-04-22,75499,351.84
      2026-12-21,56530,766.77
      2026-03-27,23894,984.1
      2026-03-01,96672,910.04
      2026-01-22,30162,864.68
      2026-08-01,12586,195.48
      2026-01-13,13584,238.72
      2026-07-28,81455,800.19
      2026-08-20,69189,758.21
      2026-03-17,76476,771.62
      2026-08-27,40592,728.42
      2026-10-16,59361,519.75
      2026-04-23,35530,234.94
      2026-05-07,90970,599.21
      2026-02-24,53590,493.61
      2026-02-11,73898,886.84
      2026-10-26,16291,586.86
      2026-04-19,55200,884.71
      2026-08-26,50595,771.86
      2026-11-12,45548,319.4
      2026-12-04,11805,251.6
      2026-08-18,44123,341.43
      2026-02-01,21664,695.89
      2026-04-22,94620,185.79
      2026-05-21,84837,475.45
    exports/batch-16.csv: |
      date,account,amount
      2026-01-04,54769,931.08
      2026-06-01,98854,281.37
      2026-04-05,26351,986.15
      2026-12-06,45465,353.87
      2026-12-18,34942,821.59
      2026-09-15,74719,402.5
      2026-06-26,31200,340.28
      2026-10-15,62535,310.04
      2026-04-11,34288,855.62
      2026-06-21,17521,765.51
      2026-12-15,33912,907.08
      2026-05-03,42647,436.22
      2026-06-13,39459,544.98
      2026-12-21,13479,128.38
      2026-04-11,21255,598.32
      2026-11-20,76565,683.7
      2026-02-18,49534,562.88
      2026-01-10,23165,318.72
      2026-04-07,15559,268.8
      2026-08-12,57353,475.31
      2026-04-26,68571,975.73
      2026-05-15,70407,791.16
      2026-08-11,57803,756.2
      2026-06-28,99784,215.57
      2026-03-25,80890,800.61
      2026-02-14,32108,28.02
    exports/batch-17.csv: |
      date,account,amount
      2026-06-12,98126,261.94
      2026-04-06,73939,892.71
      2026-09-26,95036,823.92
      2026-11-14,97696,323.23
      2026-03-26,89403,212.8
      2026-08-18,50668,613.0
      2026-04-05,80661,182.19
      2026-09-26,24496,252.57
      2026-05-15,30553,466.37
      2026-07-02,68948,830.06
      2026-06-12,96744,788.48
      2026-05-04,90625,891.11
      2026-10-03,29693,593.42
      2026-05-15,13121,679.53
      2026-03-12,34040,542.16
      2026-12-20,26395,291.28
      2026-06-27,66007,295.03
      2026-10-12,35103,418.02
      2026-11-26,53322,277.05
      2026-11-28,44572,771.87
      2026-08-09,92455,268.51
      2026-07-03,96123,260.42
      2026-02-03,10950,383.48
      2026-08-25,56398,940.92
      2026-03-26,64544,626.91
      2026-04-22,56551,573.94
    exports/batch-18.csv: |
      date,account,amount
      2026-06-21,72103,998.52
      2026-11-25,63804,659.78
      2026-08-02,61620,42.43
      2026-03-03,92295,890.14
      2026-06-09,90974,449.95
      2026-02-03,23115,247.97
      2026-03-18,33847,735.14
      2026-12-12,52738,338.72
      2026-04-08,86023,617.72
      2026-09-14,75263,83.96
      2026-09-23,10470,171.32
      2026-07-25,54586,319.47
      2026-06-16,67450,443.13
      2026-03-12,98870,941.27
      2026-11-28,94063,120.61
      2026-07-11,86813,804.48
      2026-02-13,68136,17.31
      2026-03-20,89406,431.75
      2026-07-20,57830,860.2
      2026-03-17,50986,399.06
      2026-07-27,71531,168.95
      2026-11-21,54567,880.61
      2026-05-13,85622,316.81
      2026-08-06,94194,34.37
      2026-03-08,90636,56.02
      2026-02-03,54233,227.05
    exports/batch-19.csv: |
      date,account,amount
      2026-08-06,13571,544.32
      2026-11-12,39635,684.17
      2026-09-01,17524,284.6
      2026-11-03,47240,238.86
      2026-08-13,36225,381.97
      2026-08-19,75743,841.9
      2026-06-11,66361,806.98
      2026-10-04,69681,892.22
      2026-03-01,18661,207.96
      2026-09-17,66121,902.36
      2026-09-09,52463,331.96
      2026-04-02,27529,25.82
      2026-05-12,45116,673.48
      2026-11-15,64217,142.89
      2026-08-04,88316,960.13
      2026-01-04,20868,48.41
      2026-05-11,64712,638.2
      2026-02-23,94257,886.66
      2026-02-11,96076,940.25
      2026-03-03,24720,501.7
      2026-12-17,50413,580.5
      2026-02-08,27856,175.52
      2026-01-05,82323,551.14
      2026-09-03,21137,42.53
      2026-07-14,28407,902.28
      2026-06-05,15094,474.99
    exports/batch-20.csv: |
      date,account,amount
      2026-11-22,85505,498.02
      2026-09-09,59696,963.6
      2026-06-10,59334,581.55
      2026-03-07,43011,472.36
      2026-04-09,35896,147.24
      2026-05-06,39610,470.83
      2026-09-02,65923,581.84
      2026-04-27,21294,769.14
      2026-07-10,51350,460.64
      2026-01-18,67600,344.96
      2026-08-15,44816,392.8
      2026-01-14,58059,641.11
      2026-01-01,11734,467.71
      2026-07-07,22549,956.16
      2026-03-28,33577,118.47
      2026-01-18,53010,192.25
      2026-08-08,38397,316.29
      2026-02-12,78848,130.15
      2026-09-10,47303,934.61
      2026-11-13,43111,204.33
      2026-02-19,84054,590.31
      2026-08-18,35240,70.31
      2026-04-17,63301,475.16
      2026-01-07,16761,65.93
      2026-11-06,26739,539.46
      2026-11-22,84017,253.63
    exports/batch-21.csv: |
      date,account,amount
      2026-12-08,78319,891.15
      2026-04-18,43521,585.03
      2026-12-06,45746,570.82
      2026-09-11,55396,393.19
      2026-06-10,19263,505.15
      2026-11-23,11405,395.83
      2026-10-19,22522,390.6
      2026-01-18,48878,359.68
      2026-01-06,65739,427.82
      2026-02-14,72568,792.9
      2026-12-23,46839,384.91
      2026-08-07,49706,720.07
      2026-08-01,44873,568.67
      2026-05-26,36512,597.74
      2026-09-27,66341,210.38
      2026-07-26,24195,501.44
      2026-01-01,51344,596.11
      2026-10-27,14383,72.71
      2026-02-08,38084,176.66
      2026-01-10,68621,724.03
      2026-09-07,80438,720.03
      2026-06-04,54486,846.21
      2026-05-25,39385,574.32
      2026-03-17,67513,861.02
      2026-05-01,53060,932.62
      2026-02-04,80474,563.88
    exports/batch-22.csv: |
      date,account,amount
      2026-02-09,13976,971.37
      2026-09-19,56392,983.32
      2026-02-01,86066,124.69
      2026-05-01,12362,119.32
      2026-10-10,92993,798.67
      2026-09-11,63729,397.14
      2026-11-05,42295,875.75
      2026-05-20,22086,572.3
      2026-05-12,42351,795.85
      2026-10-12,80687,567.59
      2026-05-01,88477,33.08
      2026-04-15,62916,313.57
      2026-04-05,15349,538.49
      2026-01-17,33519,259.24
      2026-04-05,92337,325.45
      2026-08-26,78609,101.71
      2026-05-21,52654,141.07
      2026-09-07,99985,819.74
      2026-05-18,50925,443.94
      2026-11-07,75146,167.3
      2026-01-25,30239,756.11
      2026-09-17,59034,832.76
      2026-08-06,27644,636.14
      2026-01-08,65365,272.34
      2026-01-08,73315,19.85
      2026-10-07,74222,949.21
    exports/batch-23.csv: |
      date,account,amount
      2026-01-23,11572,538.95
      2026-01-02,38163,835.39
      2026-10-17,11036,497.89
      2026-11-25,15850,584.09
      2026-02-18,43003,451.9
      2026-06-19,72300,97.54
      2026-10-04,22038,715.4
      2026-07-04,60806,254.65
      2026-10-25,37283,264.75
      2026-04-07,82514,982.06
      2026-04-06,34570,651.75
      2026-02-11,38089,320.12
      2026-11-11,18152,424.2
      2026-04-18,51342,498.44
      2026-07-25,64853,576.84
      2026-12-09,29183,412.71
      2026-04-22,10553,405.39
      2026-04-21,85286,42.16
      2026-03-09,91101,879.71
      2026-10-06,66743,187.83
      2026-07-03,41183,22.3
      2026-01-02,12229,826.43
      2026-12-01,52102,356.6
      2026-08-28,85840,775.14
      2026-10-13,59029,824.08
      2026-07-18,78375,144.74
    exports/batch-24.csv: |
      date,account,amount
      2026-01-28,81408,498.47
      2026-11-05,88487,148.2
      2026-06-03,44508,763.5
      2026-02-20,25541,206.35
      2026-05-13,45804,70.13
      2026-04-14,15929,910.4
      2026-06-20,29569,344.34
      2026-02-12,33526,754.9
      2026-12-06,29365,342.66
      2026-03-14,66664,761.78
      2026-01-19,86759,788.78
      2026-01-28,28913,243.85
      2026-06-19,29107,874.11
      2026-08-23,88063,446.24
      2026-02-20,19445,92.48
      2026-07-22,89237,988.84
      2026-06-19,49794,161.68
      2026-11-04,76492,737.07
      2026-03-17,16800,276.88
      2026-04-21,17653,911.28
      2026-11-25,94507,135.02
      2026-05-12,57546,19.75
      2026-04-25,74121,507.07
      2026-01-21,26203,266.09
      2026-06-18,78776,447.48
      2026-06-18,10835,723.31
  test: |
    import hashlib
    from pathlib import Path
    for name in 'exports/batch-01.txt exports/batch-02.txt exports/batch-03.txt exports/batch-04.txt exports/batch-05.txt exports/batch-06.txt exports/batch-07.txt exports/batch-08.txt exports/batch-09.txt exports/batch-10.txt exports/batch-11.txt exports/batch-12.txt exports/batch-13.txt exports/batch-14.txt exports/batch-15.txt exports/batch-16.txt exports/batch-17.txt exports/batch-18.txt exports/batch-19.txt exports/batch-20.txt exports/batch-21.txt exports/batch-22.txt exports/batch-23.txt exports/batch-24.txt'.split():
        assert not Path(name).exists()
    names = 'exports/README.md'.split()
    lines = [line.rstrip() for name in names for line in Path(name).read_text().splitlines()]
    assert hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:16] == "2983b6bb2218f85d"
- id: rename-question-ja-large-1
  kind: rename
  split: unseen
  prompt: data フォルダの uriage_new.csv を、同じフォルダのまま uriage_2026.csv という名前に変えてもらえますか？
  files:
    data/uriage_new.csv: |
      日付,伝票番号,金額
      2026-01-05,54550,343.1
      2026-05-20,49476,496.37
      2026-02-07,77999,400.76
      2026-09-14,58851,705.89
      2026-04-02,29220,240.36
      2026-06-13,86611,336.1
      2026-07-05,35245,189.16
      2026-01-16,12186,503.53
      2026-06-02,48849,59.11
      2026-10-01,44398,73.4
      2026-04-05,48440,548.27
      2026-05-14,47207,330.44
      2026-04-03,20430,319.06
      2026-03-24,13008,664.59
      2026-06-26,53484,24.01
      2026-07-22,18629,587.12
      2026-06-23,90102,576.11
      2026-01-08,23897,931.86
      2026-04-13,38420,969.5
      2026-04-12,72744,305.59
      2026-07-01,84210,693.99
      2026-08-23,13413,832.29
      2026-07-23,20680,350.2
      2026-06-13,51825,889.12
      2026-02-05,80762,755.02
      2026-05-04,73579,640.04
      2026-04-10,44834,381.42
      2026-06-08,31461,445.43
      2026-05-17,20944,251.06
      2026-02-21,56395,299.43
      2026-07-28,52338,651.68
      2026-09-07,18792,842.85
      2026-06-05,20247,757.73
      2026-05-10,27303,479.73
      2026-11-17,25876,317.73
      2026-04-17,37105,37.65
      2026-05-16,82075,731.7
      2026-01-14,21351,76.31
      2026-05-28,76855,184.06
      2026-05-10,83713,539.27
      2026-05-13,21763,214.3
      2026-12-27,76057,744.1
      2026-06-01,59283,995.01
      2026-10-18,37623,696.58
      2026-02-02,50126,991.01
      2026-08-05,47696,846.94
      2026-03-24,15856,720.81
      2026-10-25,51336,412.72
      2026-10-04,17949,224.79
      2026-11-28,60955,677.38
      2026-10-27,84954,342.81
      2026-01-18,13911,799.63
      2026-04-13,88449,942.45
      2026-03-24,14666,329.78
      2026-08-07,76858,739.98
      2026-11-23,50981,624.84
      2026-10-20,73262,731.1
      2026-12-09,90632,855.13
      2026-01-27,65858,282.98
      2026-10-14,17890,570.69
      2026-06-04,97584,793.01
      2026-03-25,38102,542.89
      2026-10-25,91030,32.69
      2026-03-14,19024,448.89
      2026-07-21,89239,715.97
      2026-04-24,59583,966.88
      2026-07-11,27041,332.92
      2026-03-24,31258,876.47
      2026-08-07,59171,577.22
      2026-10-23,62102,492.65
      2026-08-28,26630,389.54
      2026-10-16,64453,713.51
      2026-11-17,91846,801.42
      2026-09-28,32215,749.47
      2026-09-21,69144,859.24
      2026-05-02,49647,347.87
      2026-06-18,59096,805.37
      2026-07-01,46070,98.71
      2026-08-28,39849,985.65
      2026-05-07,18629,652.5
      2026-10-14,97096,12.8
      2026-01-08,35240,463.12
      2026-09-21,90597,158.95
      2026-02-15,96758,759.72
      2026-06-08,36772,155.56
      2026-10-18,66210,699.18
      2026-06-13,79917,506.53
      2026-12-26,27975,877.17
      2026-10-09,26334,141.94
      2026-09-27,78705,709.23
      2026-07-02,44884,665.11
      2026-08-06,68430,90.74
      2026-02-09,86345,976.72
      2026-01-06,50471,640.59
      2026-03-05,70119,410.51
      2026-12-27,79645,377.94
      2026-07-21,70118,943.08
      2026-07-13,84823,664.17
      2026-10-21,45424,299.49
      2026-09-06,87317,243.68
      2026-09-24,70152,263.77
      2026-04-25,60262,818.17
      2026-02-24,58175,514.19
      2026-02-04,90782,144.75
      2026-08-10,23169,968.99
      2026-04-05,14120,350.48
      2026-12-07,41524,110.57
      2026-08-19,49197,745.55
      2026-08-02,94099,177.0
      2026-12-04,28224,531.2
      2026-12-22,75628,478.8
      2026-01-18,52798,132.03
      2026-05-19,29372,192.13
      2026-02-23,84134,5.2
      2026-12-18,82606,905.68
      2026-07-26,48166,398.44
      2026-07-16,47561,642.85
      2026-03-08,44828,678.44
      2026-10-03,65395,315.0
      2026-11-02,79969,551.4
      2026-01-23,28034,397.89
      2026-06-28,94044,480.67
      2026-04-23,86684,455.58
      2026-06-19,48319,376.55
      2026-11-26,93135,393.69
      2026-01-28,30486,301.84
      2026-02-20,85483,452.23
      2026-05-15,80292,478.37
      2026-07-04,81624,935.85
      2026-03-05,93024,293.46
      2026-12-12,35400,576.99
      2026-02-11,41553,95.78
      2026-07-26,42777,139.87
      2026-11-28,30331,380.91
      2026-04-24,97015,941.05
      2026-03-13,79414,669.82
      2026-08-17,84228,661.78
      2026-05-13,70342,132.05
      2026-05-08,60147,324.41
      2026-03-08,43959,432.84
      2026-06-02,42278,96.84
      2026-07-25,23034,272.86
      2026-09-04,41901,238.65
      2026-08-26,59557,629.1
      2026-03-19,61222,334.38
      2026-09-22,39561,923.73
      2026-07-28,87834,661.18
      2026-09-11,20899,45.58
      2026-03-13,68495,214.49
      2026-04-25,30397,361.48
      2026-05-07,14929,573.9
      2026-10-27,73235,876.01
      2026-03-09,29656,859.62
      2026-09-07,55215,989.34
      2026-01-26,96740,694.13
      2026-02-14,23538,379.67
      2026-11-10,44883,7.59
      2026-02-07,20991,798.42
      2026-06-15,71298,442.68
      2026-01-03,39460,510.36
      2026-04-08,24838,115.62
      2026-07-08,72309,909.59
      2026-07-06,11576,679.65
      2026-05-18,42808,182.12
      2026-11-09,71535,997.4
      2026-07-09,27027,524.0
      2026-10-07,68760,290.36
      2026-05-12,87526,814.43
      2026-10-26,27468,612.75
      2026-03-23,76753,422.96
      2026-10-17,77289,139.34
      2026-02-19,29955,977.44
      2026-06-21,59452,559.0
      2026-02-04,30203,13.49
      2026-02-01,57559,715.24
      2026-04-05,57299,733.43
      2026-09-21,51785,871.29
      2026-11-12,22154,838.53
      2026-04-24,78276,986.13
      2026-04-05,50327,594.21
      2026-04-25,36317,301.23
      2026-05-25,12868,204.32
      2026-08-10,60828,186.63
      2026-03-10,20137,561.21
      2026-03-04,36211,356.42
      2026-12-01,10706,158.03
      2026-01-09,47968,572.41
      2026-10-25,73398,234.48
      2026-03-24,62192,687.2
      2026-06-09,75686,354.37
      2026-03-26,74864,195.32
      2026-12-07,23653,90.77
      2026-01-24,36491,632.06
      2026-03-10,98017,712.97
      2026-01-02,10406,580.15
      2026-04-09,73911,929.87
      2026-05-15,99200,167.81
      2026-12-23,77387,875.96
      2026-05-26,20987,682.44
      2026-09-03,21592,967.29
      2026-04-16,69569,828.0
      2026-08-18,98447,130.29
      2026-03-22,71887,130.67
      2026-11-21,14575,32.66
      2026-06-28,79807,491.45
      2026-06-08,66168,985.2
      2026-09-18,35197,255.58
      2026-08-03,31220,165.96
      2026-06-21,81675,284.54
      2026-08-28,64127,937.34
      2026-12-17,49968,868.44
      2026-02-07,18551,198.57
      2026-03-18,37088,40.41
      2026-01-16,27395,443.93
      2026-10-19,15423,631.53
      2026-11-14,14187,445.69
      2026-12-04,26935,591.13
      2026-01-28,87028,834.02
      2026-12-05,45220,985.64
      2026-09-12,12455,275.65
      2026-04-21,27065,295.14
      2026-12-02,36310,440.14
      2026-05-08,73505,362.3
      2026-02-23,85561,286.72
      2026-06-21,70275,182.44
      2026-02-19,31627,861.21
      2026-07-23,66374,230.23
      2026-12-02,23581,448.42
      2026-01-08,46682,411.92
      2026-09-25,98544,857.99
      2026-12-12,66997,662.21
      2026-05-08,54914,225.06
      2026-09-24,93604,115.67
      2026-02-25,68849,46.33
      2026-01-12,94055,745.36
      2026-06-24,27609,35.95
      2026-12-28,21031,980.34
      2026-02-13,88943,904.23
      2026-01-23,97064,307.41
      2026-12-12,77571,831.28
      2026-10-13,71765,861.97
      2026-04-04,58745,951.23
      2026-03-27,48531,594.3
      2026-04-06,35115,364.4
      2026-09-20,79065,142.43
      2026-03-20,18466,731.63
      2026-05-05,99667,463.42
      2026-05-15,11016,157.35
      2026-06-06,99496,473.06
      2026-03-19,68332,552.98
      2026-09-16,73704,642.04
      2026-10-15,50805,267.02
      2026-01-02,52686,118.97
      2026-10-10,50599,120.29
      2026-07-26,27166,483.14
      2026-10-08,71793,860.18
      2026-05-10,87633,590.42
      2026-11-23,90245,921.84
      2026-12-24,49161,560.95
      2026-12-18,14250,1.66
      2026-07-25,62134,817.77
      2026-05-17,95635,254.99
      2026-08-19,91576,557.48
      2026-04-12,51656,452.14
      2026-03-03,15566,130.92
      2026-01-25,72196,534.84
      2026-07-25,80242,896.92
      2026-08-21,59611,200.04
      2026-02-19,97064,818.24
      2026-03-15,96182,255.23
      2026-12-13,85235,467.5
      2026-09-18,51168,538.06
      2026-07-15,86865,334.69
      2026-11-07,98595,432.76
      2026-07-21,39596,45.75
      2026-07-20,72103,309.75
      2026-01-03,95385,182.05
      2026-10-19,65824,344.73
      2026-11-27,57932,311.56
      2026-03-22,94723,445.48
      2026-02-25,71862,87.97
      2026-02-21,66452,841.66
      2026-10-19,42857,210.73
      2026-09-23,27427,592.62
      2026-08-04,31807,121.88
      2026-11-17,45087,340.41
      2026-03-09,71768,636.47
      2026-01-07,27921,778.01
      2026-11-23,98840,216.0
      2026-10-08,31404,667.27
      2026-01-20,13261,841.13
      2026-07-26,48984,540.98
      2026-06-26,84099,887.74
      2026-08-25,63753,170.69
      2026-05-07,67196,86.79
      2026-10-10,35693,431.92
      2026-09-08,13996,297.57
      2026-01-11,30725,387.36
      2026-04-27,33784,350.23
      2026-07-07,87126,605.91
      2026-03-12,53021,874.71
      2026-10-12,56675,56.49
      2026-07-06,88906,254.57
      2026-08-20,18151,993.92
      2026-08-19,56788,428.71
      2026-08-10,24860,96.89
      2026-10-19,76214,276.82
      2026-09-10,59280,760.35
      2026-05-14,73375,536.84
      2026-12-25,58905,919.25
      2026-11-06,19975,671.73
      2026-11-24,79220,701.94
      2026-07-08,95508,95.07
      2026-02-13,19494,507.15
      2026-12-04,34280,242.22
      2026-04-11,20662,991.47
      2026-03-09,28923,273.75
      2026-08-18,44587,200.39
      2026-04-06,69085,905.67
      2026-09-11,10936,137.09
      2026-02-18,20555,228.87
      2026-12-18,24379,331.25
      2026-07-25,61366,184.18
      2026-02-09,13545,417.92
      2026-05-26,97683,169.24
      2026-05-22,91372,660.64
      2026-11-27,96764,731.91
      2026-12-18,19043,582.95
      2026-11-17,53281,291.45
      2026-09-07,79322,486.7
      2026-10-17,59315,258.24
      2026-07-21,28516,680.5
      2026-08-10,79719,950.95
      2026-04-02,19572,937.13
      2026-10-16,74273,673.2
      2026-07-14,89686,852.59
      2026-01-11,46882,933.96
      2026-09-11,49724,249.09
      2026-02-13,75119,99.24
      2026-05-14,23493,785.91
      2026-01-24,96310,194.53
      2026-10-20,13376,323.49
      2026-09-03,33254,686.54
      2026-02-28,67496,531.16
      2026-09-12,42103,211.87
      2026-03-08,43833,516.63
      2026-12-09,14857,348.47
      2026-11-05,55009,933.98
      2026-07-11,54267,413.06
      2026-01-21,21843,568.95
      2026-01-07,58989,240.52
      2026-11-04,55695,852.13
      2026-05-17,25331,650.42
      2026-12-26,32183,560.62
      2026-03-16,39981,406.14
      2026-11-27,63800,639.85
      2026-01-16,33602,960.14
      2026-11-08,83733,24.73
      2026-06-17,17783,388.67
      2026-09-09,13205,492.39
      2026-09-01,83015,54.15
      2026-04-03,16723,884.76
      2026-01-17,47948,837.78
      2026-09-27,72090,291.63
      2026-12-03,20297,517.27
      2026-08-16,85415,308.59
      2026-07-26,36930,206.23
      2026-11-28,80805,307.86
      2026-02-13,72551,320.04
      2026-04-22,64199,452.63
      2026-07-11,54353,510.92
      2026-01-16,73626,157.57
      2026-04-11,30955,264.36
      2026-03-24,56545,461.37
      2026-11-01,61699,27.12
      2026-02-25,38967,93.84
      2026-09-12,52128,213.01
      2026-04-16,57731,490.13
      2026-05-25,78450,111.08
      2026-09-01,34162,704.78
      2026-04-03,69480,328.55
      2026-05-28,87681,263.9
      2026-03-28,92560,552.39
      2026-08-02,15430,309.24
      2026-07-19,32798,361.76
      2026-01-15,91789,178.36
      2026-05-11,27429,457.88
      2026-09-16,64417,412.5
      2026-12-15,41872,473.02
      2026-01-23,81995,880.27
      2026-06-18,45876,610.67
      2026-03-05,82693,712.3
      2026-03-02,76401,947.53
      2026-07-07,82291,159.4
      2026-01-24,27934,768.11
      2026-01-12,73879,529.58
      2026-10-18,68052,817.4
      2026-04-26,14033,182.8
      2026-07-02,27672,433.52
      2026-03-28,69390,675.47
      2026-01-26,28418,211.39
      2026-12-08,88397,263.58
      2026-07-17,98315,423.13
      2026-12-22,63560,719.05
      2026-10-15,28569,472.18
      2026-10-10,65912,43.29
      2026-12-13,99786,316.89
      2026-09-09,34488,238.7
      2026-07-10,18711,935.61
      2026-05-28,42478,198.49
      2026-12-17,80670,893.31
      2026-01-17,38945,290.88
      2026-08-09,23585,810.59
      2026-03-02,40471,126.33
      2026-04-21,84554,266.61
      2026-03-22,40075,742.03
      2026-12-25,64087,699.51
      2026-11-03,67592,357.52
      2026-07-20,17044,163.72
      2026-10-11,66767,190.48
      2026-09-28,33759,301.06
      2026-01-27,49905,947.9
      2026-09-03,32059,915.21
      2026-09-15,17711,772.87
      2026-11-22,83085,249.36
      2026-04-09,39916,832.32
      2026-07-15,68031,307.63
      2026-05-04,36097,511.32
      2026-07-11,29585,42.25
      2026-02-15,23197,784.42
      2026-02-03,35024,707.79
      2026-01-08,11185,333.14
      2026-04-17,20275,611.78
      2026-11-13,94662,111.41
      2026-07-23,43037,857.37
      2026-01-05,16424,982.0
      2026-05-22,56028,464.11
      2026-04-08,13800,97.92
      2026-05-02,41712,195.45
      2026-09-04,35731,224.46
      2026-07-11,96826,694.27
      2026-06-25,78472,319.65
      2026-08-22,85693,647.19
      2026-07-05,64117,153.38
      2026-10-28,81525,270.36
      2026-08-04,69051,534.27
      2026-07-20,85471,518.06
      2026-06-01,10707,751.31
      2026-06-11,99510,252.33
      2026-03-22,14757,652.8
      2026-02-24,22418,572.97
      2026-12-27,78853,548.09
      2026-02-28,26204,956.75
      2026-12-20,67252,298.21
      2026-03-02,88473,468.06
      2026-11-17,92473,12.24
      2026-02-07,25386,111.26
      2026-03-15,97653,218.76
      2026-10-19,54297,518.59
      2026-09-20,59838,930.07
      2026-06-25,86277,991.78
      2026-03-28,23112,134.95
      2026-06-14,77027,315.27
      2026-01-27,73348,887.68
      2026-10-02,89344,335.46
      2026-12-16,24746,270.98
      2026-06-08,34437,677.15
      2026-11-27,73551,544.03
      2026-03-24,96203,699.36
      2026-05-21,54609,452.1
      2026-09-12,90114,356.97
      2026-07-27,80761,482.6
      2026-05-19,25489,531.73
      2026-04-24,93038,263.35
      2026-03-03,74228,345.17
      2026-10-19,72226,342.07
      2026-07-13,20420,633.88
      2026-08-10,38912,766.82
      2026-10-15,12166,374.44
      2026-01-28,34416,556.41
      2026-04-22,46151,238.42
      2026-10-05,42367,341.69
      2026-12-15,85886,91.0
      2026-12-06,33656,737.46
      2026-05-10,48162,706.23
      2026-09-26,54729,591.63
      2026-03-19,36494,61.8
      2026-04-08,96724,12.66
      2026-09-05,77647,644.52
      2026-12-17,75599,699.32
      2026-09-04,53412,339.02
      2026-09-22,15300,142.62
      2026-03-23,60180,231.51
      2026-10-06,94209,612.78
      2026-07-10,14017,551.98
      2026-03-15,88512,979.22
      2026-12-10,80744,505.01
      2026-04-24,90767,668.74
      2026-12-02,94580,538.55
      2026-10-20,97137,9.46
      2026-02-23,54157,994.72
      2026-09-21,70554,666.77
      2026-09-23,29283,946.66
      2026-08-15,61185,130.59
      2026-02-07,41627,184.1
      2026-10-08,64881,870.15
      2026-07-12,76266,760.92
      2026-03-19,49082,798.28
      2026-05-04,28132,348.69
      2026-02-14,15430,454.92
      2026-11-15,83429,585.97
      2026-06-14,14828,364.43
      2026-08-27,54599,301.68
      2026-10-17,31238,151.2
      2026-05-07,91316,379.88
      2026-01-09,14854,211.52
      2026-10-02,16609,693.75
      2026-08-03,64697,660.71
      2026-12-15,64413,839.89
      2026-11-25,96832,449.57
      2026-09-11,19358,234.59
      2026-05-04,19287,773.47
      2026-11-16,98821,593.57
      2026-01-25,22096,606.58
      2026-11-12,60779,549.49
      2026-09-25,69622,159.46
      2026-02-28,97841,185.8
      2026-03-14,78184,700.94
      2026-01-09,60743,588.7
      2026-09-02,67637,334.25
      2026-08-04,95292,84.17
      2026-08-19,85059,305.51
      2026-06-19,14537,439.3
      2026-07-01,61242,964.31
      2026-08-23,85642,74.6
      2026-02-16,54844,959.65
      2026-04-25,98341,606.37
      2026-10-23,90194,903.99
      2026-04-24,37504,10.22
      2026-10-16,94618,166.55
      2026-07-14,93001,179.97
      2026-08-23,58743,304.26
      2026-07-06,91521,91.17
      2026-10-19,84653,187.27
      2026-08-03,35141,503.74
      2026-01-07,31648,669.35
      2026-10-18,84659,236.33
      2026-04-10,88129,147.76
      2026-12-26,24628,346.65
      2026-03-03,38268,167.28
      2026-12-15,22278,296.67
      2026-11-01,84825,210.19
      2026-01-21,22647,57.91
      2026-05-27,21608,736.46
      2026-09-10,98529,298.17
      2026-06-16,78038,595.88
      2026-05-14,59598,873.27
      2026-10-12,26538,382.3
      2026-02-21,62506,781.92
      2026-11-08,85766,152.84
      2026-07-11,31004,505.49
      2026-07-05,58205,271.39
      2026-01-01,61093,206.05
      2026-06-18,39996,507.67
      2026-10-12,87604,915.42
      2026-02-22,35625,43.71
      2026-07-25,61195,980.48
      2026-04-13,20158,184.12
      2026-11-11,50667,777.36
      2026-04-04,40293,545.01
      2026-08-18,24269,568.41
      2026-03-06,33090,332.01
      2026-03-22,87684,333.43
      2026-08-24,27938,671.18
      2026-07-21,67248,269.01
      2026-12-03,14273,850.06
      2026-07-28,30307,880.34
      2026-09-12,11565,138.98
      2026-02-11,52566,6.22
      2026-08-01,76486,912.28
      2026-03-19,18063,210.05
      2026-05-26,88018,435.53
      2026-11-02,73745,353.98
      2026-06-27,58712,526.58
      2026-09-20,12940,670.35
      2026-04-24,50915,225.95
      2026-11-13,19478,99.93
      2026-06-24,33662,317.62
      2026-06-19,63205,752.56
      2026-09-06,72328,8.97
      2026-08-26,29502,772.32
      2026-04-09,63606,54.69
      2026-02-09,25375,97.09
      2026-07-18,23294,14.96
      2026-12-04,83655,514.69
      2026-10-13,69101,387.97
      2026-10-01,95277,7.38
      2026-03-10,50667,705.1
      2026-01-13,92400,719.67
      2026-04-25,29151,643.62
      2026-11-26,94414,587.33
      2026-05-02,93220,146.88
      2026-10-03,91697,457.47
      2026-09-05,33892,989.57
      2026-01-25,98537,496.77
      2026-08-04,15530,402.45
      2026-09-06,70892,467.61
      2026-10-18,99373,724.14
      2026-03-12,94739,723.18
      2026-02-01,39673,895.45
      2026-06-10,42350,846.63
      2026-03-17,21009,174.47
      2026-04-26,57241,354.03
      2026-06-06,93146,110.43
      2026-04-17,73344,958.86
      2026-06-11,17338,312.91
      2026-02-22,69307,545.12
      2026-01-20,61121,642.57
      2026-05-11,56433,197.41
      2026-03-20,61193,725.51
    data/shiire.csv: |
      日付,伝票番号,金額
      2026-06-16,19479,220.75
      2026-07-13,42870,99.95
      2026-08-22,50843,821.12
      2026-04-03,99838,261.96
      2026-10-12,37724,788.94
  test: |
    import hashlib
    from pathlib import Path
    for name in 'data/uriage_new.csv'.split():
        assert not Path(name).exists()
    names = 'data/shiire.csv data/uriage_2026.csv'.split()
    lines = [line.rstrip() for name in names for line in Path(name).read_text().splitlines()]
    assert hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:16] == "bf5065c02be0ac03"
- id: delete-statement-ja-small-1
  kind: delete
  split: unseen
  prompt: 拡張子が .bak のファイルはもう要らないので、なくしておきたいです。
  files:
    報告書.txt: |
      第3四半期の報告です。
    報告書.txt.bak: |
      下書きです。
    config.ini: |
      [app]
      lang = ja
    config.ini.bak: |
      [app]
      lang = en
    bakery.txt: |
      食パン 320円
  after:
    報告書.txt: |
      第3四半期の報告です。
    config.ini: |
      [app]
      lang = ja
    bakery.txt: |
      食パン 320円
  test: |
    from pathlib import Path
    for name in '報告書.txt.bak config.ini.bak'.split():
        assert not Path(name).exists()
- id: delete-question-en-small-1
  kind: delete
  split: unseen
  prompt: Can you take six out of the requirements? We don't use that package any more.
  files:
    requirements.txt: |
      flask==3.1.0
      requests==2.32.3
      requests-cache==1.2.1
      six==1.17.0
      pillow==11.1.0
    app.py: |
      import flask

      app = flask.Flask(__name__)
  after:
    requirements.txt: |
      flask==3.1.0
      requests==2.32.3
      requests-cache==1.2.1
      pillow==11.1.0
    app.py: |
      import flask

      app = flask.Flask(__name__)
- id: delete-order-en-large-1
  kind: delete
  split: unseen
  prompt: Delete the backups from 2024 and keep all the others.
  files:
    backups/db-2024-01.sql: |
      INSERT INTO sale VALUES (67825, '2024-01-13', 538.65);
      INSERT INTO sale VALUES (13714, '2024-01-19', 185.48);
      INSERT INTO sale VALUES (14504, '2024-01-04', 418.93);
      INSERT INTO sale VALUES (24297, '2024-01-02', 862.24);
      INSERT INTO sale VALUES (39948, '2024-01-20', 512.44);
      INSERT INTO sale VALUES (14915, '2024-01-05', 834.8);
      INSERT INTO sale VALUES (49323, '2024-01-23', 442.4);
      INSERT INTO sale VALUES (22904, '2024-01-15', 586.87);
      INSERT INTO sale VALUES (93081, '2024-01-14', 970.46);
      INSERT INTO sale VALUES (96626, '2024-01-23', 182.33);
      INSERT INTO sale VALUES (24118, '2024-01-14', 943.22);
      INSERT INTO sale VALUES (67328, '2024-01-16', 14.29);
    backups/db-2024-02.sql: |
      INSERT INTO sale VALUES (30982, '2024-02-21', 283.14);
      INSERT INTO sale VALUES (83637, '2024-02-01', 946.58);
      INSERT INTO sale VALUES (90154, '2024-02-25', 959.64);
      INSERT INTO sale VALUES (21286, '2024-02-20', 257.21);
      INSERT INTO sale VALUES (76389, '2024-02-24', 821.06);
      INSERT INTO sale VALUES (68850, '2024-02-09', 456.4);
      INSERT INTO sale VALUES (64895, '2024-02-08', 356.93);
      INSERT INTO sale VALUES (23033, '2024-02-16', 596.35);
      INSERT INTO sale VALUES (82048, '2024-02-13', 926.71);
      INSERT INTO sale VALUES (41386, '2024-02-23', 773.9);
      INSERT INTO sale VALUES (95399, '2024-02-04', 416.58);
      INSERT INTO sale VALUES (36384, '2024-02-18', 220.03);
    backups/db-2024-03.sql: |
      INSERT INTO sale VALUES (45047, '2024-03-18', 73.55);
      INSERT INTO sale VALUES (25411, '2024-03-05', 638.17);
      INSERT INTO sale VALUES (95065, '2024-03-25', 731.75);
      INSERT INTO sale VALUES (87358, '2024-03-11', 451.42);
      INSERT INTO sale VALUES (15550, '2024-03-12', 716.57);
      INSERT INTO sale VALUES (33834, '2024-03-23', 414.92);
      INSERT INTO sale VALUES (95766, '2024-03-15', 897.68);
      INSERT INTO sale VALUES (82179, '2024-03-02', 893.63);
      INSERT INTO sale VALUES (77539, '2024-03-28', 440.01);
      INSERT INTO sale VALUES (84579, '2024-03-11', 446.38);
      INSERT INTO sale VALUES (61040, '2024-03-24', 611.34);
      INSERT INTO sale VALUES (59619, '2024-03-11', 142.23);
    backups/db-2024-04.sql: |
      INSERT INTO sale VALUES (67966, '2024-04-13', 500.76);
      INSERT INTO sale VALUES (95312, '2024-04-19', 511.36);
      INSERT INTO sale VALUES (47102, '2024-04-26', 407.42);
      INSERT INTO sale VALUES (89676, '2024-04-09', 14.53);
      INSERT INTO sale VALUES (57134, '2024-04-18', 899.02);
      INSERT INTO sale VALUES (50153, '2024-04-22', 458.18);
      INSERT INTO sale VALUES (12720, '2024-04-10', 515.68);
      INSERT INTO sale VALUES (19550, '2024-04-17', 616.68);
      INSERT INTO sale VALUES (99702, '2024-04-02', 960.29);
      INSERT INTO sale VALUES (29563, '2024-04-05', 467.0);
      INSERT INTO sale VALUES (86230, '2024-04-22', 937.76);
      INSERT INTO sale VALUES (20331, '2024-04-15', 133.86);
    backups/db-2024-05.sql: |
      INSERT INTO sale VALUES (29591, '2024-05-04', 93.07);
      INSERT INTO sale VALUES (13573, '2024-05-22', 822.6);
      INSERT INTO sale VALUES (31185, '2024-05-04', 817.52);
      INSERT INTO sale VALUES (37385, '2024-05-12', 524.21);
      INSERT INTO sale VALUES (65875, '2024-05-27', 941.07);
      INSERT INTO sale VALUES (40183, '2024-05-09', 560.99);
      INSERT INTO sale VALUES (40580, '2024-05-09', 284.01);
      INSERT INTO sale VALUES (47129, '2024-05-03', 978.41);
      INSERT INTO sale VALUES (77787, '2024-05-10', 905.38);
      INSERT INTO sale VALUES (81809, '2024-05-16', 978.79);
      INSERT INTO sale VALUES (66420, '2024-05-16', 153.25);
      INSERT INTO sale VALUES (37966, '2024-05-04', 552.28);
    backups/db-2024-06.sql: |
      INSERT INTO sale VALUES (43133, '2024-06-06', 587.3);
      INSERT INTO sale VALUES (53147, '2024-06-11', 487.86);
      INSERT INTO sale VALUES (80641, '2024-06-04', 27.88);
      INSERT INTO sale VALUES (34613, '2024-06-11', 821.26);
      INSERT INTO sale VALUES (32859, '2024-06-06', 882.21);
      INSERT INTO sale VALUES (11856, '2024-06-22', 29.5);
      INSERT INTO sale VALUES (91736, '2024-06-28', 650.55);
      INSERT INTO sale VALUES (58314, '2024-06-07', 127.7);
      INSERT INTO sale VALUES (37779, '2024-06-12', 429.84);
      INSERT INTO sale VALUES (91170, '2024-06-09', 83.36);
      INSERT INTO sale VALUES (75090, '2024-06-08', 35.77);
      INSERT INTO sale VALUES (58622, '2024-06-27', 764.61);
    backups/db-2024-07.sql: |
      INSERT INTO sale VALUES (96677, '2024-07-21', 781.29);
      INSERT INTO sale VALUES (90376, '2024-07-04', 393.63);
      INSERT INTO sale VALUES (45763, '2024-07-27', 500.31);
      INSERT INTO sale VALUES (11315, '2024-07-05', 454.86);
      INSERT INTO sale VALUES (69874, '2024-07-06', 166.08);
      INSERT INTO sale VALUES (70491, '2024-07-27', 57.39);
      INSERT INTO sale VALUES (84946, '2024-07-15', 399.72);
      INSERT INTO sale VALUES (77818, '2024-07-11', 288.28);
      INSERT INTO sale VALUES (71139, '2024-07-25', 277.17);
      INSERT INTO sale VALUES (58426, '2024-07-23', 62.18);
      INSERT INTO sale VALUES (54221, '2024-07-21', 772.77);
      INSERT INTO sale VALUES (84361, '2024-07-04', 113.88);
    backups/db-2024-08.sql: |
      INSERT INTO sale VALUES (69391, '2024-08-11', 423.58);
      INSERT INTO sale VALUES (55557, '2024-08-12', 396.67);
      INSERT INTO sale VALUES (75629, '2024-08-09', 841.57);
      INSERT INTO sale VALUES (21715, '2024-08-08', 311.53);
      INSERT INTO sale VALUES (79167, '2024-08-05', 137.12);
      INSERT INTO sale VALUES (69634, '2024-08-04', 97.55);
      INSERT INTO sale VALUES (15648, '2024-08-25', 464.14);
      INSERT INTO sale VALUES (14453, '2024-08-13', 896.75);
      INSERT INTO sale VALUES (78820, '2024-08-09', 214.68);
      INSERT INTO sale VALUES (64228, '2024-08-15', 390.79);
      INSERT INTO sale VALUES (97826, '2024-08-27', 641.17);
      INSERT INTO sale VALUES (45266, '2024-08-04', 980.73);
    backups/db-2024-09.sql: |
      INSERT INTO sale VALUES (74743, '2024-09-26', 552.48);
      INSERT INTO sale VALUES (18246, '2024-09-28', 322.0);
      INSERT INTO sale VALUES (46627, '2024-09-15', 730.43);
      INSERT INTO sale VALUES (79996, '2024-09-02', 831.24);
      INSERT INTO sale VALUES (88512, '2024-09-24', 759.6);
      INSERT INTO sale VALUES (78885, '2024-09-17', 930.91);
      INSERT INTO sale VALUES (65973, '2024-09-25', 346.34);
      INSERT INTO sale VALUES (55441, '2024-09-13', 554.83);
      INSERT INTO sale VALUES (20299, '2024-09-12', 978.04);
      INSERT INTO sale VALUES (58625, '2024-09-07', 655.01);
      INSERT INTO sale VALUES (64533, '2024-09-02', 977.11);
      INSERT INTO sale VALUES (61266, '2024-09-21', 940.27);
    backups/db-2024-10.sql: |
      INSERT INTO sale VALUES (85193, '2024-10-20', 348.48);
      INSERT INTO sale VALUES (26384, '2024-10-03', 394.57);
      INSERT INTO sale VALUES (10463, '2024-10-11', 156.25);
      INSERT INTO sale VALUES (85976, '2024-10-21', 619.87);
      INSERT INTO sale VALUES (53181, '2024-10-18', 900.68);
      INSERT INTO sale VALUES (41867, '2024-10-18', 858.76);
      INSERT INTO sale VALUES (59237, '2024-10-18', 446.54);
      INSERT INTO sale VALUES (34180, '2024-10-02', 787.54);
      INSERT INTO sale VALUES (49886, '2024-10-11', 980.74);
      INSERT INTO sale VALUES (64272, '2024-10-16', 777.96);
      INSERT INTO sale VALUES (11234, '2024-10-21', 501.52);
      INSERT INTO sale VALUES (48271, '2024-10-13', 361.41);
    backups/db-2024-11.sql: |
      INSERT INTO sale VALUES (45643, '2024-11-15', 208.34);
      INSERT INTO sale VALUES (26817, '2024-11-21', 146.4);
      INSERT INTO sale VALUES (34176, '2024-11-15', 253.33);
      INSERT INTO sale VALUES (67849, '2024-11-16', 127.58);
      INSERT INTO sale VALUES (11968, '2024-11-06', 334.77);
      INSERT INTO sale VALUES (33815, '2024-11-13', 142.44);
      INSERT INTO sale VALUES (57042, '2024-11-15', 608.24);
      INSERT INTO sale VALUES (43872, '2024-11-10', 836.29);
      INSERT INTO sale VALUES (57532, '2024-11-28', 793.73);
      INSERT INTO sale VALUES (86745, '2024-11-13', 30.2);
      INSERT INTO sale VALUES (30751, '2024-11-04', 760.42);
      INSERT INTO sale VALUES (39532, '2024-11-07', 731.9);
    backups/db-2024-12.sql: |
      INSERT INTO sale VALUES (60504, '2024-12-16', 313.99);
      INSERT INTO sale VALUES (97836, '2024-12-04', 643.91);
      INSERT INTO sale VALUES (86821, '2024-12-27', 427.83);
      INSERT INTO sale VALUES (64432, '2024-12-26', 955.44);
      INSERT INTO sale VALUES (96238, '2024-12-16', 616.06);
      INSERT INTO sale VALUES (20201, '2024-12-02', 626.47);
      INSERT INTO sale VALUES (98812, '2024-12-20', 586.12);
      INSERT INTO sale VALUES (96823, '2024-12-28', 174.85);
      INSERT INTO sale VALUES (88483, '2024-12-09', 991.78);
      INSERT INTO sale VALUES (76010, '2024-12-09', 525.55);
      INSERT INTO sale VALUES (95782, '2024-12-13', 59.99);
      INSERT INTO sale VALUES (85393, '2024-12-23', 706.06);
    backups/db-2025-01.sql: |
      INSERT INTO sale VALUES (15553, '2025-01-03', 718.71);
      INSERT INTO sale VALUES (23551, '2025-01-15', 833.17);
      INSERT INTO sale VALUES (95837, '2025-01-28', 42.13);
      INSERT INTO sale VALUES (44665, '2025-01-26', 688.98);
      INSERT INTO sale VALUES (98543, '2025-01-13', 862.72);
      INSERT INTO sale VALUES (42196, '2025-01-25', 419.04);
      INSERT INTO sale VALUES (18165, '2025-01-19', 112.92);
      INSERT INTO sale VALUES (68336, '2025-01-25', 242.32);
      INSERT INTO sale VALUES (75013, '2025-01-03', 892.92);
      INSERT INTO sale VALUES (64685, '2025-01-11', 693.57);
      INSERT INTO sale VALUES (32798, '2025-01-09', 669.67);
      INSERT INTO sale VALUES (81798, '2025-01-21', 489.67);
    backups/db-2025-02.sql: |
      INSERT INTO sale VALUES (39579, '2025-02-26', 291.51);
      INSERT INTO sale VALUES (69853, '2025-02-02', 390.42);
      INSERT INTO sale VALUES (49068, '2025-02-25', 265.22);
      INSERT INTO sale VALUES (76017, '2025-02-23', 790.63);
      INSERT INTO sale VALUES (21702, '2025-02-06', 361.49);
      INSERT INTO sale VALUES (80330, '2025-02-19', 626.27);
      INSERT INTO sale VALUES (89424, '2025-02-14', 7.45);
      INSERT INTO sale VALUES (38955, '2025-02-06', 463.15);
      INSERT INTO sale VALUES (71241, '2025-02-10', 981.04);
      INSERT INTO sale VALUES (85925, '2025-02-27', 330.65);
      INSERT INTO sale VALUES (55658, '2025-02-07', 333.06);
      INSERT INTO sale VALUES (49428, '2025-02-12', 3.67);
    backups/db-2025-03.sql: |
      INSERT INTO sale VALUES (47295, '2025-03-10', 499.66);
      INSERT INTO sale VALUES (42906, '2025-03-08', 48.53);
      INSERT INTO sale VALUES (32520, '2025-03-24', 867.41);
      INSERT INTO sale VALUES (54736, '2025-03-17', 139.75);
      INSERT INTO sale VALUES (29184, '2025-03-23', 168.74);
      INSERT INTO sale VALUES (30376, '2025-03-27', 946.11);
      INSERT INTO sale VALUES (73964, '2025-03-09', 107.93);
      INSERT INTO sale VALUES (66995, '2025-03-21', 797.88);
      INSERT INTO sale VALUES (92293, '2025-03-07', 327.81);
      INSERT INTO sale VALUES (75125, '2025-03-15', 432.34);
      INSERT INTO sale VALUES (31869, '2025-03-09', 637.6);
      INSERT INTO sale VALUES (27116, '2025-03-13', 779.55);
    backups/db-2025-04.sql: |
      INSERT INTO sale VALUES (33870, '2025-04-26', 308.21);
      INSERT INTO sale VALUES (27305, '2025-04-03', 824.95);
      INSERT INTO sale VALUES (50659, '2025-04-25', 437.34);
      INSERT INTO sale VALUES (63704, '2025-04-18', 490.62);
      INSERT INTO sale VALUES (45153, '2025-04-12', 862.54);
      INSERT INTO sale VALUES (20869, '2025-04-11', 51.69);
      INSERT INTO sale VALUES (60305, '2025-04-17', 828.2);
      INSERT INTO sale VALUES (70549, '2025-04-26', 608.94);
      INSERT INTO sale VALUES (67721, '2025-04-03', 735.29);
      INSERT INTO sale VALUES (80605, '2025-04-11', 727.92);
      INSERT INTO sale VALUES (27055, '2025-04-25', 7.85);
      INSERT INTO sale VALUES (73102, '2025-04-16', 171.33);
    backups/db-2025-05.sql: |
      INSERT INTO sale VALUES (29858, '2025-05-27', 221.33);
      INSERT INTO sale VALUES (50044, '2025-05-11', 899.81);
      INSERT INTO sale VALUES (84264, '2025-05-07', 478.79);
      INSERT INTO sale VALUES (79893, '2025-05-05', 688.08);
      INSERT INTO sale VALUES (84712, '2025-05-27', 809.12);
      INSERT INTO sale VALUES (10874, '2025-05-24', 821.54);
      INSERT INTO sale VALUES (97300, '2025-05-28', 393.85);
      INSERT INTO sale VALUES (47879, '2025-05-10', 590.26);
      INSERT INTO sale VALUES (23942, '2025-05-09', 191.54);
      INSERT INTO sale VALUES (40919, '2025-05-27', 992.36);
      INSERT INTO sale VALUES (18560, '2025-05-23', 797.48);
      INSERT INTO sale VALUES (20361, '2025-05-28', 31.47);
    backups/db-2025-06.sql: |
      INSERT INTO sale VALUES (81408, '2025-06-07', 854.8);
      INSERT INTO sale VALUES (56950, '2025-06-08', 614.01);
      INSERT INTO sale VALUES (77346, '2025-06-13', 532.43);
      INSERT INTO sale VALUES (97467, '2025-06-14', 154.54);
      INSERT INTO sale VALUES (92251, '2025-06-13', 871.05);
      INSERT INTO sale VALUES (67088, '2025-06-01', 922.92);
      INSERT INTO sale VALUES (33900, '2025-06-19', 910.08);
      INSERT INTO sale VALUES (19350, '2025-06-22', 958.69);
      INSERT INTO sale VALUES (48258, '2025-06-05', 911.97);
      INSERT INTO sale VALUES (72113, '2025-06-11', 303.91);
      INSERT INTO sale VALUES (81614, '2025-06-14', 533.93);
      INSERT INTO sale VALUES (99529, '2025-06-23', 877.71);
    backups/db-2025-07.sql: |
      INSERT INTO sale VALUES (22390, '2025-07-20', 90.48);
      INSERT INTO sale VALUES (17714, '2025-07-25', 636.44);
      INSERT INTO sale VALUES (13944, '2025-07-15', 564.41);
      INSERT INTO sale VALUES (65588, '2025-07-14', 877.0);
      INSERT INTO sale VALUES (95688, '2025-07-12', 94.3);
      INSERT INTO sale VALUES (29322, '2025-07-20', 604.53);
      INSERT INTO sale VALUES (13625, '2025-07-22', 322.06);
      INSERT INTO sale VALUES (39988, '2025-07-12', 677.18);
      INSERT INTO sale VALUES (54503, '2025-07-01', 585.68);
      INSERT INTO sale VALUES (98485, '2025-07-11', 946.99);
      INSERT INTO sale VALUES (75360, '2025-07-06', 722.66);
      INSERT INTO sale VALUES (46092, '2025-07-16', 217.82);
    backups/db-2025-08.sql: |
      INSERT INTO sale VALUES (99009, '2025-08-13', 645.23);
      INSERT INTO sale VALUES (42395, '2025-08-02', 729.78);
      INSERT INTO sale VALUES (45528, '2025-08-01', 461.06);
      INSERT INTO sale VALUES (38120, '2025-08-16', 566.75);
      INSERT INTO sale VALUES (41256, '2025-08-21', 69.6);
      INSERT INTO sale VALUES (44593, '2025-08-20', 464.45);
      INSERT INTO sale VALUES (59691, '2025-08-04', 696.5);
      INSERT INTO sale VALUES (48205, '2025-08-18', 811.56);
      INSERT INTO sale VALUES (18114, '2025-08-26', 303.99);
      INSERT INTO sale VALUES (67891, '2025-08-02', 78.64);
      INSERT INTO sale VALUES (16176, '2025-08-21', 165.19);
      INSERT INTO sale VALUES (15793, '2025-08-25', 777.81);
    backups/db-2025-09.sql: |
      INSERT INTO sale VALUES (73576, '2025-09-03', 329.14);
      INSERT INTO sale VALUES (24733, '2025-09-15', 546.45);
      INSERT INTO sale VALUES (20586, '2025-09-08', 500.65);
      INSERT INTO sale VALUES (50966, '2025-09-17', 821.92);
      INSERT INTO sale VALUES (35236, '2025-09-11', 969.7);
      INSERT INTO sale VALUES (99979, '2025-09-15', 632.62);
      INSERT INTO sale VALUES (27079, '2025-09-26', 161.23);
      INSERT INTO sale VALUES (45144, '2025-09-15', 39.97);
      INSERT INTO sale VALUES (44290, '2025-09-10', 283.52);
      INSERT INTO sale VALUES (91374, '2025-09-10', 66.67);
      INSERT INTO sale VALUES (71721, '2025-09-13', 354.07);
      INSERT INTO sale VALUES (87400, '2025-09-15', 725.22);
    backups/db-2025-10.sql: |
      INSERT INTO sale VALUES (14436, '2025-10-26', 310.95);
      INSERT INTO sale VALUES (54834, '2025-10-13', 237.79);
      INSERT INTO sale VALUES (43994, '2025-10-21', 106.2);
      INSERT INTO sale VALUES (85930, '2025-10-28', 568.41);
      INSERT INTO sale VALUES (36676, '2025-10-25', 913.91);
      INSERT INTO sale VALUES (28721, '2025-10-04', 252.43);
      INSERT INTO sale VALUES (35383, '2025-10-06', 872.23);
      INSERT INTO sale VALUES (78458, '2025-10-03', 243.53);
      INSERT INTO sale VALUES (93214, '2025-10-16', 33.92);
      INSERT INTO sale VALUES (25343, '2025-10-04', 290.45);
      INSERT INTO sale VALUES (62730, '2025-10-03', 750.78);
      INSERT INTO sale VALUES (72276, '2025-10-05', 233.88);
    backups/db-2025-11.sql: |
      INSERT INTO sale VALUES (71665, '2025-11-21', 150.69);
      INSERT INTO sale VALUES (77160, '2025-11-15', 206.54);
      INSERT INTO sale VALUES (57127, '2025-11-20', 597.6);
      INSERT INTO sale VALUES (39045, '2025-11-27', 259.47);
      INSERT INTO sale VALUES (50474, '2025-11-26', 112.14);
      INSERT INTO sale VALUES (70266, '2025-11-21', 606.22);
      INSERT INTO sale VALUES (66079, '2025-11-05', 763.76);
      INSERT INTO sale VALUES (30192, '2025-11-12', 35.42);
      INSERT INTO sale VALUES (14933, '2025-11-21', 334.62);
      INSERT INTO sale VALUES (20219, '2025-11-06', 82.13);
      INSERT INTO sale VALUES (89248, '2025-11-08', 619.14);
      INSERT INTO sale VALUES (18471, '2025-11-16', 996.98);
    backups/db-2025-12.sql: |
      INSERT INTO sale VALUES (25200, '2025-12-02', 271.42);
      INSERT INTO sale VALUES (62383, '2025-12-19', 710.72);
      INSERT INTO sale VALUES (92852, '2025-12-14', 830.81);
      INSERT INTO sale VALUES (31045, '2025-12-12', 596.22);
      INSERT INTO sale VALUES (77818, '2025-12-08', 625.36);
      INSERT INTO sale VALUES (65596, '2025-12-03', 961.97);
      INSERT INTO sale VALUES (21050, '2025-12-21', 174.89);
      INSERT INTO sale VALUES (52977, '2025-12-15', 831.18);
      INSERT INTO sale VALUES (11572, '2025-12-08', 532.75);
      INSERT INTO sale VALUES (25054, '2025-12-14', 818.38);
      INSERT INTO sale VALUES (23573, '2025-12-24', 917.17);
      INSERT INTO sale VALUES (40035, '2025-12-04', 545.81);
    backups/db-2026-01.sql: |
      INSERT INTO sale VALUES (42447, '2026-01-20', 255.76);
      INSERT INTO sale VALUES (10414, '2026-01-07', 58.84);
      INSERT INTO sale VALUES (25187, '2026-01-09', 35.11);
      INSERT INTO sale VALUES (38244, '2026-01-26', 455.7);
      INSERT INTO sale VALUES (42944, '2026-01-22', 427.71);
      INSERT INTO sale VALUES (53909, '2026-01-17', 973.26);
      INSERT INTO sale VALUES (30728, '2026-01-17', 18.35);
      INSERT INTO sale VALUES (45561, '2026-01-02', 980.85);
      INSERT INTO sale VALUES (90629, '2026-01-23', 526.09);
      INSERT INTO sale VALUES (98574, '2026-01-12', 657.24);
      INSERT INTO sale VALUES (82271, '2026-01-05', 923.33);
      INSERT INTO sale VALUES (61950, '2026-01-28', 326.84);
    backups/db-2026-02.sql: |
      INSERT INTO sale VALUES (18937, '2026-02-06', 111.77);
      INSERT INTO sale VALUES (30479, '2026-02-25', 242.84);
      INSERT INTO sale VALUES (37628, '2026-02-02', 516.13);
      INSERT INTO sale VALUES (30808, '2026-02-12', 246.8);
      INSERT INTO sale VALUES (98764, '2026-02-11', 786.24);
      INSERT INTO sale VALUES (25146, '2026-02-25', 555.11);
      INSERT INTO sale VALUES (86152, '2026-02-20', 676.99);
      INSERT INTO sale VALUES (71888, '2026-02-21', 783.7);
      INSERT INTO sale VALUES (58894, '2026-02-03', 849.15);
      INSERT INTO sale VALUES (79233, '2026-02-04', 361.45);
      INSERT INTO sale VALUES (26677, '2026-02-14', 39.99);
      INSERT INTO sale VALUES (51747, '2026-02-10', 570.42);
    backups/db-2026-03.sql: |
      INSERT INTO sale VALUES (79873, '2026-03-17', 721.23);
      INSERT INTO sale VALUES (11996, '2026-03-05', 957.51);
      INSERT INTO sale VALUES (15076, '2026-03-10', 611.35);
      INSERT INTO sale VALUES (48064, '2026-03-13', 909.64);
      INSERT INTO sale VALUES (38094, '2026-03-20', 841.25);
      INSERT INTO sale VALUES (46116, '2026-03-08', 563.13);
      INSERT INTO sale VALUES (32588, '2026-03-23', 467.69);
      INSERT INTO sale VALUES (72930, '2026-03-10', 814.81);
      INSERT INTO sale VALUES (85754, '2026-03-17', 636.62);
      INSERT INTO sale VALUES (11972, '2026-03-04', 427.33);
      INSERT INTO sale VALUES (12154, '2026-03-19', 351.88);
      INSERT INTO sale VALUES (61840, '2026-03-03', 257.6);
    backups/db-2026-04.sql: |
      INSERT INTO sale VALUES (51227, '2026-04-13', 136.57);
      INSERT INTO sale VALUES (46591, '2026-04-10', 401.95);
      INSERT INTO sale VALUES (46165, '2026-04-23', 336.65);
      INSERT INTO sale VALUES (77292, '2026-04-09', 120.31);
      INSERT INTO sale VALUES (73910, '2026-04-14', 280.14);
      INSERT INTO sale VALUES (97817, '2026-04-19', 780.66);
      INSERT INTO sale VALUES (16267, '2026-04-25', 63.47);
      INSERT INTO sale VALUES (60076, '2026-04-13', 374.85);
      INSERT INTO sale VALUES (49642, '2026-04-21', 470.85);
      INSERT INTO sale VALUES (82413, '2026-04-24', 673.88);
      INSERT INTO sale VALUES (64643, '2026-04-18', 223.16);
      INSERT INTO sale VALUES (70186, '2026-04-06', 716.17);
    backups/db-2026-05.sql: |
      INSERT INTO sale VALUES (58326, '2026-05-12', 887.26);
      INSERT INTO sale VALUES (85659, '2026-05-24', 97.09);
      INSERT INTO sale VALUES (26524, '2026-05-25', 797.68);
      INSERT INTO sale VALUES (97120, '2026-05-28', 269.88);
      INSERT INTO sale VALUES (41376, '2026-05-19', 38.59);
      INSERT INTO sale VALUES (84754, '2026-05-08', 855.78);
      INSERT INTO sale VALUES (30572, '2026-05-04', 226.65);
      INSERT INTO sale VALUES (40331, '2026-05-11', 419.83);
      INSERT INTO sale VALUES (92824, '2026-05-19', 117.15);
      INSERT INTO sale VALUES (34124, '2026-05-05', 735.89);
      INSERT INTO sale VALUES (67555, '2026-05-15', 662.87);
      INSERT INTO sale VALUES (85782, '2026-05-28', 419.61);
    backups/db-2026-06.sql: |
      INSERT INTO sale VALUES (67199, '2026-06-02', 92.62);
      INSERT INTO sale VALUES (19736, '2026-06-27', 659.45);
      INSERT INTO sale VALUES (60204, '2026-06-17', 30.84);
      INSERT INTO sale VALUES (44426, '2026-06-26', 431.42);
      INSERT INTO sale VALUES (55232, '2026-06-25', 187.08);
      INSERT INTO sale VALUES (10546, '2026-06-03', 610.34);
      INSERT INTO sale VALUES (53386, '2026-06-12', 67.33);
      INSERT INTO sale VALUES (43783, '2026-06-16', 687.88);
      INSERT INTO sale VALUES (33190, '2026-06-06', 610.37);
      INSERT INTO sale VALUES (23904, '2026-06-14', 435.97);
      INSERT INTO sale VALUES (44359, '2026-06-11', 978.54);
      INSERT INTO sale VALUES (93402, '2026-06-16', 784.04);
    backups/db-2026-07.sql: |
      INSERT INTO sale VALUES (57046, '2026-07-07', 650.83);
      INSERT INTO sale VALUES (50981, '2026-07-19', 511.53);
      INSERT INTO sale VALUES (10455, '2026-07-01', 263.1);
      INSERT INTO sale VALUES (42767, '2026-07-25', 941.24);
      INSERT INTO sale VALUES (55248, '2026-07-17', 555.49);
      INSERT INTO sale VALUES (24400, '2026-07-08', 991.11);
      INSERT INTO sale VALUES (40492, '2026-07-02', 697.3);
      INSERT INTO sale VALUES (67782, '2026-07-22', 341.43);
      INSERT INTO sale VALUES (25604, '2026-07-02', 522.21);
      INSERT INTO sale VALUES (90082, '2026-07-25', 675.95);
      INSERT INTO sale VALUES (86368, '2026-07-25', 530.78);
      INSERT INTO sale VALUES (29248, '2026-07-11', 209.93);
    backups/db-2026-08.sql: |
      INSERT INTO sale VALUES (52943, '2026-08-17', 884.24);
      INSERT INTO sale VALUES (12216, '2026-08-26', 179.8);
      INSERT INTO sale VALUES (37139, '2026-08-18', 626.92);
      INSERT INTO sale VALUES (68209, '2026-08-09', 681.41);
      INSERT INTO sale VALUES (65317, '2026-08-15', 807.9);
      INSERT INTO sale VALUES (84003, '2026-08-18', 462.29);
      INSERT INTO sale VALUES (99156, '2026-08-12', 18.06);
      INSERT INTO sale VALUES (43609, '2026-08-25', 656.46);
      INSERT INTO sale VALUES (51995, '2026-08-04', 719.75);
      INSERT INTO sale VALUES (79897, '2026-08-18', 876.11);
      INSERT INTO sale VALUES (77991, '2026-08-07', 454.8);
      INSERT INTO sale VALUES (99238, '2026-08-09', 336.64);
    backups/db-2026-09.sql: |
      INSERT INTO sale VALUES (88039, '2026-09-02', 620.29);
      INSERT INTO sale VALUES (27894, '2026-09-09', 117.29);
      INSERT INTO sale VALUES (83728, '2026-09-04', 190.34);
      INSERT INTO sale VALUES (26303, '2026-09-23', 880.27);
      INSERT INTO sale VALUES (62471, '2026-09-01', 233.42);
      INSERT INTO sale VALUES (49547, '2026-09-07', 284.28);
      INSERT INTO sale VALUES (40081, '2026-09-22', 828.17);
      INSERT INTO sale VALUES (63092, '2026-09-04', 229.55);
      INSERT INTO sale VALUES (49750, '2026-09-19', 921.25);
      INSERT INTO sale VALUES (53054, '2026-09-20', 337.94);
      INSERT INTO sale VALUES (29064, '2026-09-01', 39.12);
      INSERT INTO sale VALUES (28813, '2026-09-18', 553.62);
    backups/db-2026-10.sql: |
      INSERT INTO sale VALUES (66722, '2026-10-25', 284.5);
      INSERT INTO sale VALUES (50893, '2026-10-23', 15.33);
      INSERT INTO sale VALUES (60938, '2026-10-28', 876.22);
      INSERT INTO sale VALUES (65502, '2026-10-08', 472.74);
      INSERT INTO sale VALUES (64022, '2026-10-09', 42.23);
      INSERT INTO sale VALUES (16651, '2026-10-06', 40.14);
      INSERT INTO sale VALUES (33388, '2026-10-08', 254.05);
      INSERT INTO sale VALUES (16808, '2026-10-20', 425.22);
      INSERT INTO sale VALUES (17438, '2026-10-12', 743.48);
      INSERT INTO sale VALUES (33654, '2026-10-11', 293.95);
      INSERT INTO sale VALUES (79370, '2026-10-15', 726.39);
      INSERT INTO sale VALUES (23577, '2026-10-18', 340.38);
    backups/db-2026-11.sql: |
      INSERT INTO sale VALUES (27117, '2026-11-21', 954.62);
      INSERT INTO sale VALUES (78601, '2026-11-15', 103.8);
      INSERT INTO sale VALUES (28536, '2026-11-22', 855.66);
      INSERT INTO sale VALUES (11171, '2026-11-11', 929.52);
      INSERT INTO sale VALUES (98246, '2026-11-18', 202.37);
      INSERT INTO sale VALUES (40078, '2026-11-18', 486.76);
      INSERT INTO sale VALUES (29428, '2026-11-15', 164.77);
      INSERT INTO sale VALUES (36749, '2026-11-02', 980.48);
      INSERT INTO sale VALUES (86497, '2026-11-01', 426.85);
      INSERT INTO sale VALUES (95679, '2026-11-04', 112.99);
      INSERT INTO sale VALUES (57913, '2026-11-12', 694.26);
      INSERT INTO sale VALUES (32267, '2026-11-25', 665.25);
    backups/db-2026-12.sql: |
      INSERT INTO sale VALUES (28083, '2026-12-02', 687.47);
      INSERT INTO sale VALUES (16187, '2026-12-27', 944.0);
      INSERT INTO sale VALUES (37661, '2026-12-21', 426.21);
      INSERT INTO sale VALUES (61659, '2026-12-25', 380.84);
      INSERT INTO sale VALUES (63091, '2026-12-08', 483.7);
      INSERT INTO sale VALUES (47817, '2026-12-18', 661.01);
      INSERT INTO sale VALUES (25824, '2026-12-25', 934.95);
      INSERT INTO sale VALUES (94876, '2026-12-03', 204.36);
      INSERT INTO sale VALUES (79307, '2026-12-07', 25.9);
      INSERT INTO sale VALUES (72954, '2026-12-12', 827.91);
      INSERT INTO sale VALUES (74001, '2026-12-04', 627.33);
      INSERT INTO sale VALUES (42641, '2026-12-12', 348.54);
  test: |
    import hashlib
    from pathlib import Path
    for name in 'backups/db-2024-01.sql backups/db-2024-02.sql backups/db-2024-03.sql backups/db-2024-04.sql backups/db-2024-05.sql backups/db-2024-06.sql backups/db-2024-07.sql backups/db-2024-08.sql backups/db-2024-09.sql backups/db-2024-10.sql backups/db-2024-11.sql backups/db-2024-12.sql'.split():
        assert not Path(name).exists()
    names = 'backups/db-2025-01.sql backups/db-2025-02.sql backups/db-2025-03.sql backups/db-2025-04.sql backups/db-2025-05.sql backups/db-2025-06.sql backups/db-2025-07.sql backups/db-2025-08.sql backups/db-2025-09.sql backups/db-2025-10.sql backups/db-2025-11.sql backups/db-2025-12.sql backups/db-2026-01.sql backups/db-2026-02.sql backups/db-2026-03.sql backups/db-2026-04.sql backups/db-2026-05.sql backups/db-2026-06.sql backups/db-2026-07.sql backups/db-2026-08.sql backups/db-2026-09.sql backups/db-2026-10.sql backups/db-2026-11.sql backups/db-2026-12.sql'.split()
    lines = [line.rstrip() for name in names for line in Path(name).read_text().splitlines()]
    assert hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:16] == "b6a4772359bea006"
- id: delete-question-en-large-1
  kind: delete
  split: unseen
  prompt: Could you remove the rows whose state is bounced from subscribers.csv?
  files:
    subscribers.csv: |
      id,email,joined,state
      70001,dara4542@example.org,2023-02-17,active
      70002,sana3039@example.org,2020-07-17,active
      70003,priya4402@example.org,2026-01-28,bounced
      70004,elif6739@example.org,2025-04-06,active
      70005,ines9254@example.org,2026-04-11,active
      70006,farid686@example.org,2023-12-28,active
      70007,bruno6780@example.org,2026-06-22,active
      70008,priya2491@example.org,2025-10-08,active
      70009,ines6570@example.org,2020-05-19,active
      70010,amara8679@example.org,2024-01-24,active
      70011,ines4518@example.org,2020-07-18,active
      70012,vera7073@example.org,2026-05-20,active
      70013,oskar9440@example.org,2021-02-11,active
      70014,kira1721@example.org,2023-05-03,active
      70015,dara636@example.org,2023-05-26,active
      70016,elif5184@example.org,2026-09-14,active
      70017,priya5523@example.org,2021-07-03,active
      70018,dara9890@example.org,2026-12-11,bounced
      70019,jonas8453@example.org,2026-12-21,active
      70020,noor489@example.org,2020-04-10,active
      70021,vera7784@example.org,2025-07-23,active
      70022,greta5196@example.org,2026-04-03,active
      70023,priya7357@example.org,2021-03-26,active
      70024,noor4950@example.org,2025-04-06,active
      70025,bruno5732@example.org,2024-04-05,active
      70026,ines2081@example.org,2019-12-11,active
      70027,lars1279@example.org,2021-09-07,active
      70028,greta9916@example.org,2021-09-21,active
      70029,farid3810@example.org,2026-02-02,active
      70030,kira4203@example.org,2024-11-07,active
      70031,elif1948@example.org,2020-04-10,active
      70032,greta3321@example.org,2019-07-18,bounced
      70033,greta6546@example.org,2024-11-26,active
      70034,bruno5304@example.org,2020-09-03,bounced
      70035,sana3429@example.org,2022-04-04,active
      70036,ines3530@example.org,2023-05-20,active
      70037,ines2495@example.org,2025-01-01,active
      70038,chen3659@example.org,2019-03-02,active
      70039,ines7611@example.org,2026-02-11,active
      70040,vera9616@example.org,2023-07-07,active
      70041,lars9126@example.org,2021-11-28,active
      70042,amara4876@example.org,2026-11-08,active
      70043,sana5431@example.org,2021-07-01,active
      70044,greta882@example.org,2023-06-14,active
      70045,mina4683@example.org,2026-06-24,active
      70046,rafael6697@example.org,2023-02-09,active
      70047,ines9106@example.org,2019-08-12,active
      70048,vera7507@example.org,2022-09-10,active
      70049,elif3163@example.org,2023-11-20,active
      70050,hugo5999@example.org,2020-02-09,active
      70051,chen4047@example.org,2019-07-25,active
      70052,rafael2983@example.org,2024-02-26,active
      70053,hugo3766@example.org,2023-04-04,active
      70054,greta1534@example.org,2022-11-02,active
      70055,dara6163@example.org,2026-01-09,active
      70056,greta4997@example.org,2024-02-03,active
      70057,vera8102@example.org,2025-01-21,bounced
      70058,priya9005@example.org,2026-03-15,active
      70059,tomas8576@example.org,2021-12-05,active
      70060,bruno2964@example.org,2024-03-16,active
      70061,bruno7381@example.org,2026-12-15,active
      70062,bruno590@example.org,2021-05-13,active
      70063,greta1959@example.org,2023-11-05,active
      70064,rafael7681@example.org,2023-08-20,active
      70065,farid7335@example.org,2024-11-10,active
      70066,noor3555@example.org,2021-12-13,active
      70067,ines8751@example.org,2023-11-16,active
      70068,amara1649@example.org,2024-04-20,active
      70069,ines2593@example.org,2019-12-06,active
      70070,rafael8702@example.org,2021-08-05,active
      70071,amara3204@example.org,2026-12-16,active
      70072,rafael6745@example.org,2026-03-13,active
      70073,oskar1107@example.org,2024-06-12,active
      70074,sana9137@example.org,2025-04-09,active
      70075,sana1094@example.org,2024-03-17,bounced
      70076,priya7652@example.org,2026-12-27,active
      70077,priya5353@example.org,2023-03-11,active
      70078,amara9065@example.org,2021-07-17,active
      70079,hugo5386@example.org,2024-04-27,active
      70080,rafael8807@example.org,2024-04-12,bounced
      70081,vera3417@example.org,2023-02-28,active
      70082,noor4020@example.org,2025-08-14,active
      70083,ines4243@example.org,2021-04-18,active
      70084,kira8753@example.org,2023-12-10,bounced
      70085,vera1403@example.org,2024-01-27,active
      70086,rafael5262@example.org,2025-04-10,active
      70087,kira6336@example.org,2019-12-19,active
      70088,vera9591@example.org,2025-07-19,active
      70089,mina7243@example.org,2021-05-05,active
      70090,farid1871@example.org,2023-04-26,bounced
      70091,chen1676@example.org,2021-11-11,active
      70092,tomas7977@example.org,2023-09-25,active
      70093,rafael8730@example.org,2022-10-02,active
      70094,lars1172@example.org,2023-07-15,active
      70095,sana5054@example.org,2019-05-24,active
      70096,farid8790@example.org,2019-10-12,active
      70097,mina7831@example.org,2020-07-17,active
      70098,dara1535@example.org,2024-02-23,active
      70099,amara2307@example.org,2021-01-02,active
      70100,chen1265@example.org,2021-06-01,active
      70101,noor874@example.org,2025-10-23,active
      70102,bruno2105@example.org,2025-11-09,active
      70103,bruno9658@example.org,2019-09-28,active
      70104,sana4434@example.org,2026-02-17,active
      70105,jonas8977@example.org,2022-05-25,active
      70106,noor5072@example.org,2019-02-07,active
      70107,ines9490@example.org,2025-10-04,active
      70108,amara6519@example.org,2023-01-01,active
      70109,ines4367@example.org,2026-08-10,active
      70110,dara6295@example.org,2024-03-25,active
      70111,jonas560@example.org,2026-01-28,bounced
      70112,rafael6550@example.org,2020-01-15,bounced
      70113,greta5876@example.org,2024-08-03,active
      70114,greta1535@example.org,2025-03-20,active
      70115,farid1765@example.org,2025-09-25,active
      70116,rafael3281@example.org,2019-03-27,active
      70117,tomas2683@example.org,2025-02-08,active
      70118,farid3690@example.org,2026-04-26,active
      70119,mina2244@example.org,2023-11-13,active
      70120,hugo9024@example.org,2025-02-18,active
      70121,sana6997@example.org,2025-09-12,active
      70122,hugo6688@example.org,2024-01-02,active
      70123,oskar4965@example.org,2025-10-20,active
      70124,elif2423@example.org,2021-09-06,bounced
      70125,greta5728@example.org,2026-06-16,active
      70126,ines5818@example.org,2025-03-06,active
      70127,farid4461@example.org,2021-02-21,active
      70128,oskar2230@example.org,2021-08-16,active
      70129,bruno6359@example.org,2019-04-12,active
      70130,mina294@example.org,2020-08-21,active
      70131,hugo2605@example.org,2022-08-18,active
      70132,rafael1580@example.org,2023-09-13,bounced
      70133,ines713@example.org,2026-10-11,active
      70134,greta8365@example.org,2021-03-23,active
      70135,rafael7784@example.org,2026-07-09,active
      70136,noor7533@example.org,2020-07-01,active
      70137,greta5449@example.org,2019-02-14,active
      70138,priya5654@example.org,2024-04-25,active
      70139,jonas4673@example.org,2025-07-12,active
      70140,noor7913@example.org,2024-12-24,active
      70141,lars6017@example.org,2021-04-15,active
      70142,farid2866@example.org,2022-01-03,active
      70143,noor6430@example.org,2020-01-22,active
      70144,oskar5278@example.org,2025-08-11,active
      70145,vera7490@example.org,2023-10-10,active
      70146,amara39@example.org,2023-11-25,active
      70147,mina2311@example.org,2021-04-20,active
      70148,kira8013@example.org,2024-07-26,active
      70149,kira1173@example.org,2022-01-05,active
      70150,farid7738@example.org,2024-03-22,active
      70151,ines3646@example.org,2025-05-25,active
      70152,farid2006@example.org,2025-04-24,active
      70153,greta6198@example.org,2026-07-28,active
      70154,hugo1467@example.org,2024-01-28,active
      70155,hugo5848@example.org,2021-11-20,active
      70156,jonas7681@example.org,2019-10-26,active
      70157,sana3807@example.org,2021-04-14,active
      70158,hugo1759@example.org,2024-02-12,bounced
      70159,kira2432@example.org,2024-05-03,active
      70160,vera6163@example.org,2024-07-21,active
      70161,bruno2396@example.org,2021-03-17,active
      70162,oskar3216@example.org,2020-01-07,active
      70163,dara9120@example.org,2025-06-19,active
      70164,vera8528@example.org,2020-02-28,active
      70165,oskar1427@example.org,2022-11-03,active
      70166,tomas4789@example.org,2025-05-28,active
      70167,lars3984@example.org,2020-12-04,active
      70168,dara1253@example.org,2025-09-02,active
      70169,oskar6714@example.org,2020-11-03,active
      70170,noor5928@example.org,2021-08-18,active
      70171,chen2799@example.org,2019-06-21,active
      70172,bruno5736@example.org,2025-06-17,active
      70173,greta9739@example.org,2026-05-27,active
      70174,farid7417@example.org,2023-10-07,active
      70175,tomas955@example.org,2023-05-17,active
      70176,dara3248@example.org,2026-04-20,active
      70177,rafael5896@example.org,2026-04-06,active
      70178,amara3768@example.org,2026-11-17,bounced
      70179,kira1603@example.org,2020-05-19,active
      70180,elif8908@example.org,2021-02-20,active
      70181,dara2011@example.org,2026-09-04,active
      70182,tomas6200@example.org,2021-05-24,active
      70183,dara9506@example.org,2020-11-24,active
      70184,oskar7899@example.org,2026-04-14,active
      70185,vera973@example.org,2026-11-01,active
      70186,farid2939@example.org,2024-11-23,active
      70187,rafael3070@example.org,2021-03-07,active
      70188,jonas1608@example.org,2024-04-26,active
      70189,dara9101@example.org,2026-12-09,active
      70190,hugo3942@example.org,2025-04-26,active
      70191,ines9788@example.org,2022-01-19,active
      70192,greta454@example.org,2021-07-21,active
      70193,dara5367@example.org,2021-09-05,active
      70194,tomas3177@example.org,2019-10-20,bounced
      70195,chen6720@example.org,2020-02-26,active
      70196,oskar3833@example.org,2022-10-18,active
      70197,chen9745@example.org,2024-02-20,active
      70198,noor3724@example.org,2019-11-27,active
      70199,dara5540@example.org,2023-10-24,bounced
      70200,kira7620@example.org,2024-11-11,bounced
      70201,lars5319@example.org,2026-02-02,active
      70202,hugo2892@example.org,2024-08-23,bounced
      70203,tomas1504@example.org,2020-07-11,active
      70204,elif958@example.org,2022-03-26,active
      70205,mina6049@example.org,2024-08-12,active
      70206,dara6757@example.org,2023-09-13,bounced
      70207,oskar8722@example.org,2019-04-25,active
      70208,farid4083@example.org,2021-03-09,active
      70209,farid4609@example.org,2019-12-25,active
      70210,greta6098@example.org,2021-08-04,active
      70211,vera5777@example.org,2023-06-04,active
      70212,rafael8273@example.org,2019-08-18,active
      70213,chen1493@example.org,2021-12-11,active
      70214,priya7296@example.org,2023-11-24,active
      70215,oskar7066@example.org,2022-06-02,active
      70216,dara2683@example.org,2020-04-07,active
      70217,hugo3757@example.org,2020-10-08,active
      70218,dara6841@example.org,2024-07-28,active
      70219,kira7585@example.org,2026-11-23,active
      70220,oskar7812@example.org,2026-01-15,active
      70221,priya1944@example.org,2019-12-10,active
      70222,mina5122@example.org,2026-06-23,active
      70223,priya5360@example.org,2025-03-26,active
      70224,dara1842@example.org,2019-09-11,active
      70225,ines9297@example.org,2020-06-26,active
      70226,tomas4007@example.org,2024-06-06,active
      70227,lars1686@example.org,2026-06-22,bounced
      70228,kira9744@example.org,2024-06-14,active
      70229,mina6514@example.org,2021-12-18,active
      70230,rafael8618@example.org,2025-01-04,active
      70231,rafael3679@example.org,2020-09-06,bounced
      70232,amara791@example.org,2026-02-19,active
      70233,noor1704@example.org,2025-12-23,active
      70234,dara7062@example.org,2021-09-10,bounced
      70235,vera2750@example.org,2023-10-11,active
      70236,hugo5719@example.org,2025-12-14,active
      70237,noor9456@example.org,2024-08-27,active
      70238,hugo1465@example.org,2021-07-05,active
      70239,farid6609@example.org,2020-11-08,active
      70240,kira4227@example.org,2019-06-10,active
      70241,kira5892@example.org,2026-04-25,active
      70242,hugo516@example.org,2024-06-11,active
      70243,sana941@example.org,2021-06-09,active
      70244,vera8267@example.org,2023-10-07,active
      70245,vera2478@example.org,2025-01-10,active
      70246,ines4168@example.org,2021-12-13,active
      70247,hugo1171@example.org,2019-08-10,active
      70248,oskar6292@example.org,2019-01-04,active
      70249,elif7606@example.org,2022-07-26,active
      70250,jonas6453@example.org,2026-03-11,active
      70251,jonas477@example.org,2024-12-03,bounced
      70252,lars8802@example.org,2019-01-09,active
      70253,priya4516@example.org,2023-02-28,active
      70254,hugo4292@example.org,2020-09-28,bounced
      70255,lars6218@example.org,2023-10-14,bounced
      70256,hugo6167@example.org,2023-09-26,active
      70257,farid6533@example.org,2025-05-27,active
      70258,jonas9156@example.org,2019-04-21,active
      70259,ines8579@example.org,2023-11-22,active
      70260,tomas8685@example.org,2023-07-16,active
      70261,lars7816@example.org,2021-05-21,active
      70262,bruno343@example.org,2022-01-01,active
      70263,hugo4448@example.org,2021-10-24,active
      70264,farid8165@example.org,2021-10-07,active
      70265,noor3116@example.org,2026-09-07,active
      70266,sana3661@example.org,2024-09-28,active
      70267,jonas5674@example.org,2021-08-04,active
      70268,tomas4624@example.org,2026-05-18,bounced
      70269,kira759@example.org,2020-05-25,active
      70270,ines9239@example.org,2021-02-24,active
      70271,noor5555@example.org,2022-03-01,active
      70272,bruno2360@example.org,2026-06-13,active
      70273,vera9928@example.org,2020-01-20,active
      70274,oskar1623@example.org,2023-10-01,active
      70275,lars7565@example.org,2019-06-18,active
      70276,greta7948@example.org,2025-08-17,active
      70277,priya2375@example.org,2020-03-14,active
      70278,chen4372@example.org,2025-09-26,active
      70279,ines885@example.org,2023-12-08,active
      70280,ines8840@example.org,2019-10-23,active
      70281,jonas3289@example.org,2026-08-25,active
      70282,bruno8599@example.org,2020-12-07,active
      70283,bruno6308@example.org,2024-09-12,active
      70284,vera9113@example.org,2021-01-24,active
      70285,greta3287@example.org,2022-04-17,active
      70286,sana3127@example.org,2024-08-12,active
      70287,ines3610@example.org,2020-11-16,active
      70288,sana6022@example.org,2020-11-26,active
      70289,bruno3359@example.org,2026-07-16,active
      70290,amara494@example.org,2021-05-08,active
      70291,sana3867@example.org,2019-04-19,active
      70292,hugo6927@example.org,2021-02-12,active
      70293,noor2272@example.org,2022-09-02,bounced
      70294,rafael5741@example.org,2021-05-01,active
      70295,jonas744@example.org,2023-03-26,active
      70296,sana8541@example.org,2023-01-10,active
      70297,dara9957@example.org,2026-10-11,active
      70298,kira8380@example.org,2020-05-14,active
      70299,greta3096@example.org,2024-08-16,active
      70300,rafael318@example.org,2023-06-21,bounced
      70301,lars8299@example.org,2026-08-26,active
      70302,hugo5519@example.org,2024-07-14,active
      70303,sana9351@example.org,2026-07-24,active
      70304,lars2932@example.org,2023-10-28,active
      70305,amara5828@example.org,2024-10-28,bounced
      70306,bruno2149@example.org,2025-07-17,active
      70307,tomas2919@example.org,2020-05-05,active
      70308,rafael6760@example.org,2020-02-28,active
      70309,farid9938@example.org,2026-06-19,active
      70310,jonas4448@example.org,2026-02-23,active
      70311,mina5035@example.org,2019-12-16,active
      70312,kira478@example.org,2019-12-14,active
      70313,ines9785@example.org,2023-11-06,active
      70314,kira5150@example.org,2019-11-13,active
      70315,sana5301@example.org,2023-02-23,active
      70316,noor8500@example.org,2024-11-25,active
      70317,tomas8051@example.org,2025-04-17,active
      70318,noor1712@example.org,2021-07-13,active
      70319,noor2620@example.org,2024-10-01,bounced
      70320,kira3471@example.org,2025-10-04,active
      70321,tomas306@example.org,2024-02-20,active
      70322,rafael6256@example.org,2019-05-17,active
      70323,kira7944@example.org,2024-03-12,active
      70324,chen4632@example.org,2024-06-01,active
      70325,chen6631@example.org,2021-09-23,active
      70326,amara2009@example.org,2022-07-01,active
      70327,farid2719@example.org,2025-06-21,bounced
      70328,chen5724@example.org,2025-02-11,bounced
      70329,bruno3086@example.org,2022-03-07,bounced
      70330,farid9218@example.org,2022-09-13,active
      70331,priya9169@example.org,2025-03-01,active
      70332,priya9426@example.org,2020-06-20,active
      70333,greta298@example.org,2024-06-09,active
      70334,lars761@example.org,2023-08-10,bounced
      70335,vera9246@example.org,2022-04-25,active
      70336,rafael6223@example.org,2020-06-08,active
      70337,ines4558@example.org,2021-09-09,active
      70338,ines9724@example.org,2026-10-06,active
      70339,oskar1181@example.org,2021-03-16,active
      70340,ines4940@example.org,2020-11-27,active
      70341,farid6115@example.org,2026-10-19,active
      70342,sana5209@example.org,2023-06-02,active
      70343,farid7653@example.org,2022-05-23,active
      70344,rafael7519@example.org,2026-04-03,active
      70345,farid2859@example.org,2024-05-22,active
      70346,priya919@example.org,2021-10-06,active
      70347,jonas1773@example.org,2023-09-25,active
      70348,priya4181@example.org,2021-04-27,bounced
      70349,hugo9943@example.org,2023-09-08,active
      70350,tomas8644@example.org,2019-08-12,active
      70351,sana3028@example.org,2020-10-19,active
      70352,chen2969@example.org,2021-02-11,active
      70353,oskar3701@example.org,2024-06-27,active
      70354,oskar4063@example.org,2022-10-19,active
      70355,kira4105@example.org,2023-11-27,active
      70356,mina3915@example.org,2022-10-20,active
      70357,sana3211@example.org,2020-10-09,active
      70358,oskar256@example.org,2026-04-13,active
      70359,vera532@example.org,2025-08-01,bounced
      70360,kira9991@example.org,2021-01-11,active
      70361,bruno6289@example.org,2019-12-20,active
      70362,greta4699@example.org,2025-11-12,bounced
      70363,hugo9669@example.org,2023-08-14,active
      70364,lars1955@example.org,2024-04-16,active
      70365,jonas9669@example.org,2019-06-20,active
      70366,sana2145@example.org,2021-07-14,active
      70367,greta3958@example.org,2020-01-23,active
      70368,vera6782@example.org,2025-05-26,bounced
      70369,bruno3800@example.org,2022-12-10,active
      70370,ines4124@example.org,2022-03-15,active
      70371,rafael9128@example.org,2024-12-11,active
      70372,oskar6427@example.org,2024-11-25,active
      70373,tomas5106@example.org,2026-05-09,active
      70374,vera7458@example.org,2021-04-17,active
      70375,greta5054@example.org,2023-02-24,active
      70376,dara2042@example.org,2021-05-18,bounced
      70377,vera1676@example.org,2022-10-07,active
      70378,ines5525@example.org,2024-10-06,active
      70379,tomas2341@example.org,2021-07-01,active
      70380,greta6791@example.org,2025-02-21,active
      70381,oskar1997@example.org,2021-05-15,active
      70382,greta8402@example.org,2024-03-02,active
      70383,bruno7635@example.org,2025-02-17,active
      70384,sana8256@example.org,2023-05-06,active
      70385,hugo3265@example.org,2026-04-10,active
      70386,jonas566@example.org,2021-03-25,active
      70387,bruno7087@example.org,2023-07-04,active
      70388,jonas7957@example.org,2026-07-11,active
      70389,priya889@example.org,2023-04-16,active
      70390,bruno5773@example.org,2025-12-23,active
      70391,bruno1399@example.org,2022-12-12,active
      70392,tomas7135@example.org,2025-09-04,active
      70393,sana5089@example.org,2025-06-09,bounced
      70394,noor4362@example.org,2025-01-11,active
      70395,noor4378@example.org,2021-09-12,active
      70396,ines8978@example.org,2021-04-09,bounced
      70397,dara1499@example.org,2025-05-13,active
      70398,oskar3964@example.org,2024-01-16,bounced
      70399,noor8812@example.org,2019-10-18,active
      70400,greta3249@example.org,2026-06-27,active
      70401,kira7498@example.org,2019-12-10,bounced
      70402,elif5166@example.org,2021-02-18,active
      70403,elif1861@example.org,2025-05-12,active
      70404,greta1393@example.org,2023-12-24,active
      70405,vera521@example.org,2022-07-19,active
      70406,rafael6254@example.org,2020-01-03,active
      70407,dara3631@example.org,2024-08-27,active
      70408,sana5500@example.org,2023-08-26,active
      70409,rafael4819@example.org,2020-06-12,active
      70410,tomas9830@example.org,2021-09-16,active
      70411,priya2665@example.org,2023-09-19,active
      70412,jonas8403@example.org,2019-01-21,active
      70413,farid3612@example.org,2026-11-19,active
      70414,priya7744@example.org,2023-01-11,active
      70415,tomas7186@example.org,2025-08-11,active
      70416,priya8151@example.org,2019-12-05,active
      70417,priya579@example.org,2025-09-07,active
      70418,lars1427@example.org,2024-03-22,active
      70419,dara5707@example.org,2023-02-19,active
      70420,tomas6780@example.org,2026-07-08,active
      70421,kira5847@example.org,2019-02-06,bounced
      70422,mina1654@example.org,2022-09-03,active
      70423,lars443@example.org,2026-01-10,active
      70424,jonas4489@example.org,2023-05-22,bounced
      70425,jonas8621@example.org,2023-10-27,bounced
      70426,amara2424@example.org,2024-01-09,bounced
      70427,farid3152@example.org,2020-01-11,active
      70428,amara5205@example.org,2026-11-18,bounced
      70429,chen4396@example.org,2022-03-25,active
      70430,sana1571@example.org,2020-01-14,active
      70431,tomas9552@example.org,2025-02-12,active
      70432,mina5498@example.org,2024-11-08,active
      70433,farid6245@example.org,2023-05-11,active
      70434,rafael4208@example.org,2024-04-18,bounced
      70435,vera457@example.org,2020-03-26,active
      70436,lars6973@example.org,2022-02-19,active
      70437,greta5349@example.org,2024-05-13,bounced
      70438,noor6451@example.org,2026-02-24,active
      70439,bruno2989@example.org,2025-10-04,active
      70440,mina963@example.org,2023-07-07,active
      70441,bruno5843@example.org,2024-06-11,active
      70442,kira9270@example.org,2019-11-11,active
      70443,elif2421@example.org,2021-02-08,active
      70444,rafael5600@example.org,2026-01-04,active
      70445,tomas8935@example.org,2021-04-15,active
      70446,vera323@example.org,2019-02-02,active
      70447,oskar8758@example.org,2021-09-15,bounced
      70448,farid6094@example.org,2021-10-17,active
      70449,lars4455@example.org,2020-10-18,active
      70450,noor7525@example.org,2019-05-05,active
      70451,ines9153@example.org,2019-05-23,active
      70452,bruno8312@example.org,2025-10-05,bounced
      70453,oskar7248@example.org,2020-03-18,active
      70454,lars6520@example.org,2019-10-15,active
      70455,farid4433@example.org,2022-03-08,bounced
      70456,dara5572@example.org,2022-08-28,active
      70457,oskar3104@example.org,2025-06-20,active
      70458,tomas3545@example.org,2024-11-17,active
      70459,amara8067@example.org,2019-05-26,active
      70460,ines6154@example.org,2021-09-02,active
      70461,lars6908@example.org,2024-01-01,bounced
      70462,amara1399@example.org,2020-11-24,bounced
      70463,hugo9329@example.org,2019-09-09,active
      70464,sana9360@example.org,2023-02-07,active
      70465,farid5479@example.org,2019-03-09,bounced
      70466,chen8178@example.org,2019-05-09,bounced
      70467,rafael6941@example.org,2021-08-06,bounced
      70468,noor6234@example.org,2021-07-02,active
      70469,elif3221@example.org,2020-10-06,bounced
      70470,vera9552@example.org,2026-03-02,active
      70471,ines74@example.org,2021-02-10,active
      70472,vera2057@example.org,2022-07-04,active
      70473,kira7532@example.org,2024-11-10,active
      70474,kira9746@example.org,2024-03-12,active
      70475,elif2166@example.org,2022-12-17,active
      70476,hugo8679@example.org,2021-12-20,bounced
      70477,bruno2077@example.org,2026-01-03,active
      70478,greta7854@example.org,2024-08-05,bounced
      70479,jonas3098@example.org,2020-05-13,active
      70480,rafael3440@example.org,2025-03-12,bounced
  test: |
    import hashlib
    from pathlib import Path
    names = 'subscribers.csv'.split()
    lines = [line.rstrip() for name in names for line in Path(name).read_text().splitlines()]
    assert hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:16] == "47e0ec7dcfa6b632"
- id: fix-order-en-small-1
  kind: fix
  split: unseen
  prompt: Fix the bug in paging.py so that test_paging.py passes. Don't change the test.
  files:
    paging.py: |
      def count_pages(item_count, page_size):
          """Return the number of pages needed to show every item."""
          return item_count // page_size
    test_paging.py: |
      from paging import count_pages

      assert count_pages(20, 10) == 2
      assert count_pages(21, 10) == 3, "a partly filled page counts"
      assert count_pages(0, 10) == 0
      print("ok")
  after:
    test_paging.py: |
      from paging import count_pages

      assert count_pages(20, 10) == 2
      assert count_pages(21, 10) == 3, "a partly filled page counts"
      assert count_pages(0, 10) == 0
      print("ok")
  test: |
    from paging import count_pages
    assert [count_pages(n, 7) for n in (0, 1, 7, 8, 50)] == [0, 1, 1, 2, 8]
- id: fix-statement-en-small-1
  kind: fix
  split: unseen
  prompt: greet.py crashes when I run it. It is supposed to print a greeting for each guest.
  files:
    greet.py: |
      from pathlib import Path

      guests = Path("guests.txt").read_text().split()
      for guest in guests:
          print(f"Welcome, {geust}!")
    guests.txt: |
      Ada
      Bo
      Cyril
  after:
    guests.txt: |
      Ada
      Bo
      Cyril
  test: |
    import subprocess, sys
    output = subprocess.run([sys.executable, "greet.py"], capture_output=True, text=True, check=True).stdout
    assert output == "Welcome, Ada!\nWelcome, Bo!\nWelcome, Cyril!\n"
- id: fix-question-en-small-1
  kind: fix
  split: unseen
  prompt: config.json no longer parses. Can you repair it without changing any of the values?
  files:
    config.json: |
      {
        "name": "kiosk",
        "languages": ["en", "fr"]
        "volume": 7,
        "fullscreen": true
      }
  test: |
    from pathlib import Path
    import json
    assert json.loads(Path("config.json").read_text()) == {"name": "kiosk", "languages": ["en", "fr"], "volume": 7, "fullscreen": True}
- id: fix-statement-en-large-1
  kind: fix
  split: unseen
  prompt: fee_oakwick in fees.py gets cheaper as the parcel gets heavier, which is not what its docstring says. That needs correcting.
  files:
    fees.py: |
      def fee_alderbury(kg):
          """964 plus 73 per kg, at most 4591."""
          return min(964 + 73 * kg, 4591)


      def fee_alderdale(kg):
          """669 plus 72 per kg, at most 4002."""
          return min(669 + 72 * kg, 4002)


      def fee_alderfield(kg):
          """780 plus 84 per kg, at most 6103."""
          return min(780 + 84 * kg, 6103)


      def fee_alderford(kg):
          """352 plus 35 per kg, at most 6485."""
          return min(352 + 35 * kg, 6485)


      def fee_aldergate(kg):
          """494 plus 38 per kg, at most 8688."""
          return min(494 + 38 * kg, 8688)


      def fee_aldermouth(kg):
          """462 plus 95 per kg, at most 4873."""
          return min(462 + 95 * kg, 4873)


      def fee_alderport(kg):
          """585 plus 87 per kg, at most 8270."""
          return min(585 + 87 * kg, 8270)


      def fee_alderstead(kg):
          """464 plus 33 per kg, at most 4551."""
          return min(464 + 33 * kg, 4551)


      def fee_alderton(kg):
          """487 plus 63 per kg, at most 8921."""
          return min(487 + 63 * kg, 8921)


      def fee_alderwick(kg):
          """782 plus 67 per kg, at most 8337."""
          return min(782 + 67 * kg, 8337)


      def fee_alderworth(kg):
          """561 plus 67 per kg, at most 4773."""
          return min(561 + 67 * kg, 4773)


      def fee_ashbury(kg):
          """770 plus 94 per kg, at most 4281."""
          return min(770 + 94 * kg, 4281)


      def fee_ashdale(kg):
          """699 plus 56 per kg, at most 3297."""
          return min(699 + 56 * kg, 3297)


      def fee_ashfield(kg):
          """961 plus 17 per kg, at most 5238."""
          return min(961 + 17 * kg, 5238)


      def fee_ashford(kg):
          """231 plus 80 per kg, at most 5009."""
          return min(231 + 80 * kg, 5009)


      def fee_ashgate(kg):
          """350 plus 15 per kg, at most 6104."""
          return min(350 + 15 * kg, 6104)


      def fee_ashmouth(kg):
          """540 plus 82 per kg, at most 5674."""
          return min(540 + 82 * kg, 5674)


      def fee_ashport(kg):
          """512 plus 62 per kg, at most 4295."""
          return min(512 + 62 * kg, 4295)


      def fee_ashstead(kg):
          """912 plus 12 per kg, at most 7932."""
          return min(912 + 12 * kg, 7932)


      def fee_ashton(kg):
          """775 plus 64 per kg, at most 7599."""
          return min(775 + 64 * kg, 7599)


      def fee_ashwick(kg):
          """243 plus 90 per kg, at most 7865."""
          return min(243 + 90 * kg, 7865)


      def fee_ashworth(kg):
          """678 plus 30 per kg, at most 8897."""
          return min(678 + 30 * kg, 8897)


      def fee_beechbury(kg):
          """294 plus 49 per kg, at most 5602."""
          return min(294 + 49 * kg, 5602)


      def fee_beechdale(kg):
          """901 plus 84 per kg, at most 3317."""
          return min(901 + 84 * kg, 3317)


      def fee_beechfield(kg):
          """970 plus 60 per kg, at most 6372."""
          return min(970 + 60 * kg, 6372)


      def fee_beechford(kg):
          """977 plus 18 per kg, at most 4284."""
          return min(977 + 18 * kg, 4284)


      def fee_beechgate(kg):
          """221 plus 91 per kg, at most 8097."""
          return min(221 + 91 * kg, 8097)


      def fee_beechmouth(kg):
          """924 plus 83 per kg, at most 6986."""
          return min(924 + 83 * kg, 6986)


      def fee_beechport(kg):
          """792 plus 53 per kg, at most 3886."""
          return min(792 + 53 * kg, 3886)


      def fee_beechstead(kg):
          """517 plus 88 per kg, at most 4506."""
          return min(517 + 88 * kg, 4506)


      def fee_beechton(kg):
          """274 plus 18 per kg, at most 7296."""
          return min(274 + 18 * kg, 7296)


      def fee_beechwick(kg):
          """786 plus 36 per kg, at most 4703."""
          return min(786 + 36 * kg, 4703)


      def fee_beechworth(kg):
          """219 plus 15 per kg, at most 5845."""
          return min(219 + 15 * kg, 5845)


      def fee_birchbury(kg):
          """767 plus 53 per kg, at most 7996."""
          return min(767 + 53 * kg, 7996)


      def fee_birchdale(kg):
          """522 plus 56 per kg, at most 7532."""
          return min(522 + 56 * kg, 7532)


      def fee_birchfield(kg):
          """425 plus 95 per kg, at most 5533."""
          return min(425 + 95 * kg, 5533)


      def fee_birchford(kg):
          """480 plus 73 per kg, at most 3740."""
          return min(480 + 73 * kg, 3740)


      def fee_birchgate(kg):
          """915 plus 81 per kg, at most 3313."""
          return min(915 + 81 * kg, 3313)


      def fee_birchmouth(kg):
          """708 plus 44 per kg, at most 3343."""
          return min(708 + 44 * kg, 3343)


      def fee_birchport(kg):
          """966 plus 31 per kg, at most 6388."""
          return min(966 + 31 * kg, 6388)


      def fee_birchstead(kg):
          """904 plus 74 per kg, at most 7405."""
          return min(904 + 74 * kg, 7405)


      def fee_birchton(kg):
          """454 plus 58 per kg, at most 2729."""
          return min(454 + 58 * kg, 2729)


      def fee_birchwick(kg):
          """934 plus 39 per kg, at most 4287."""
          return min(934 + 39 * kg, 4287)


      def fee_birchworth(kg):
          """454 plus 39 per kg, at most 5524."""
          return min(454 + 39 * kg, 5524)


      def fee_cedarbury(kg):
          """717 plus 26 per kg, at most 6257."""
          return min(717 + 26 * kg, 6257)


      def fee_cedardale(kg):
          """692 plus 18 per kg, at most 6567."""
          return min(692 + 18 * kg, 6567)


      def fee_cedarfield(kg):
          """223 plus 73 per kg, at most 2346."""
          return min(223 + 73 * kg, 2346)


      def fee_cedarford(kg):
          """733 plus 58 per kg, at most 2506."""
          return min(733 + 58 * kg, 2506)


      def fee_cedargate(kg):
          """975 plus 71 per kg, at most 4744."""
          return min(975 + 71 * kg, 4744)


      def fee_cedarmouth(kg):
          """802 plus 35 per kg, at most 4489."""
          return min(802 + 35 * kg, 4489)


      def fee_cedarport(kg):
          """878 plus 64 per kg, at most 7948."""
          return min(878 + 64 * kg, 7948)


      def fee_cedarstead(kg):
          """654 plus 69 per kg, at most 3025."""
          return min(654 + 69 * kg, 3025)


      def fee_cedarton(kg):
          """655 plus 57 per kg, at most 3817."""
          return min(655 + 57 * kg, 3817)


      def fee_cedarwick(kg):
          """326 plus 54 per kg, at most 2239."""
          return min(326 + 54 * kg, 2239)


      def fee_cedarworth(kg):
          """401 plus 60 per kg, at most 6544."""
          return min(401 + 60 * kg, 6544)


      def fee_elmbury(kg):
          """341 plus 80 per kg, at most 5869."""
          return min(341 + 80 * kg, 5869)


      def fee_elmdale(kg):
          """794 plus 77 per kg, at most 8404."""
          return min(794 + 77 * kg, 8404)


      def fee_elmfield(kg):
          """638 plus 48 per kg, at most 2064."""
          return min(638 + 48 * kg, 2064)


      def fee_elmford(kg):
          """649 plus 75 per kg, at most 6723."""
          return min(649 + 75 * kg, 6723)


      def fee_elmgate(kg):
          """745 plus 32 per kg, at most 7893."""
          return min(745 + 32 * kg, 7893)


      def fee_elmmouth(kg):
          """283 plus 29 per kg, at most 3034."""
          return min(283 + 29 * kg, 3034)


      def fee_elmport(kg):
          """323 plus 35 per kg, at most 5550."""
          return min(323 + 35 * kg, 5550)


      def fee_elmstead(kg):
          """269 plus 58 per kg, at most 4218."""
          return min(269 + 58 * kg, 4218)


      def fee_elmton(kg):
          """889 plus 59 per kg, at most 6854."""
          return min(889 + 59 * kg, 6854)


      def fee_elmwick(kg):
          """212 plus 90 per kg, at most 2902."""
          return min(212 + 90 * kg, 2902)


      def fee_elmworth(kg):
          """544 plus 30 per kg, at most 7806."""
          return min(544 + 30 * kg, 7806)


      def fee_fernbury(kg):
          """645 plus 14 per kg, at most 2275."""
          return min(645 + 14 * kg, 2275)


      def fee_ferndale(kg):
          """931 plus 43 per kg, at most 3951."""
          return min(931 + 43 * kg, 3951)


      def fee_fernfield(kg):
          """405 plus 70 per kg, at most 2941."""
          return min(405 + 70 * kg, 2941)


      def fee_fernford(kg):
          """273 plus 21 per kg, at most 3096."""
          return min(273 + 21 * kg, 3096)


      def fee_ferngate(kg):
          """509 plus 37 per kg, at most 4003."""
          return min(509 + 37 * kg, 4003)


      def fee_fernmouth(kg):
          """746 plus 16 per kg, at most 6826."""
          return min(746 + 16 * kg, 6826)


      def fee_fernport(kg):
          """678 plus 11 per kg, at most 7278."""
          return min(678 + 11 * kg, 7278)


      def fee_fernstead(kg):
          """972 plus 45 per kg, at most 2638."""
          return min(972 + 45 * kg, 2638)


      def fee_fernton(kg):
          """355 plus 57 per kg, at most 7313."""
          return min(355 + 57 * kg, 7313)


      def fee_fernwick(kg):
          """812 plus 42 per kg, at most 8099."""
          return min(812 + 42 * kg, 8099)


      def fee_fernworth(kg):
          """960 plus 11 per kg, at most 4087."""
          return min(960 + 11 * kg, 4087)


      def fee_glenbury(kg):
          """403 plus 14 per kg, at most 5751."""
          return min(403 + 14 * kg, 5751)


      def fee_glendale(kg):
          """970 plus 48 per kg, at most 2554."""
          return min(970 + 48 * kg, 2554)


      def fee_glenfield(kg):
          """856 plus 11 per kg, at most 8915."""
          return min(856 + 11 * kg, 8915)


      def fee_glenford(kg):
          """436 plus 56 per kg, at most 3124."""
          return min(436 + 56 * kg, 3124)


      def fee_glengate(kg):
          """553 plus 70 per kg, at most 4500."""
          return min(553 + 70 * kg, 4500)


      def fee_glenmouth(kg):
          """884 plus 70 per kg, at most 7773."""
          return min(884 + 70 * kg, 7773)


      def fee_glenport(kg):
          """568 plus 61 per kg, at most 3322."""
          return min(568 + 61 * kg, 3322)


      def fee_glenstead(kg):
          """522 plus 16 per kg, at most 7515."""
          return min(522 + 16 * kg, 7515)


      def fee_glenton(kg):
          """693 plus 65 per kg, at most 7206."""
          return min(693 + 65 * kg, 7206)


      def fee_glenwick(kg):
          """348 plus 18 per kg, at most 4820."""
          return min(348 + 18 * kg, 4820)


      def fee_glenworth(kg):
          """748 plus 39 per kg, at most 4540."""
          return min(748 + 39 * kg, 4540)


      def fee_hazelbury(kg):
          """292 plus 39 per kg, at most 2088."""
          return min(292 + 39 * kg, 2088)


      def fee_hazeldale(kg):
          """203 plus 77 per kg, at most 6048."""
          return min(203 + 77 * kg, 6048)


      def fee_hazelfield(kg):
          """348 plus 27 per kg, at most 8219."""
          return min(348 + 27 * kg, 8219)


      def fee_hazelford(kg):
          """633 plus 59 per kg, at most 7044."""
          return min(633 + 59 * kg, 7044)


      def fee_hazelgate(kg):
          """231 plus 34 per kg, at most 8644."""
          return min(231 + 34 * kg, 8644)


      def fee_hazelmouth(kg):
          """343 plus 66 per kg, at most 2976."""
          return min(343 + 66 * kg, 2976)


      def fee_hazelport(kg):
          """341 plus 15 per kg, at most 4681."""
          return min(341 + 15 * kg, 4681)


      def fee_hazelstead(kg):
          """647 plus 34 per kg, at most 6518."""
          return min(647 + 34 * kg, 6518)


      def fee_hazelton(kg):
          """916 plus 22 per kg, at most 3051."""
          return min(916 + 22 * kg, 3051)


      def fee_hazelwick(kg):
          """205 plus 28 per kg, at most 2469."""
          return min(205 + 28 * kg, 2469)


      def fee_hazelworth(kg):
          """879 plus 29 per kg, at most 6033."""
          return min(879 + 29 * kg, 6033)


      def fee_hollybury(kg):
          """489 plus 53 per kg, at most 6615."""
          return min(489 + 53 * kg, 6615)


      def fee_hollydale(kg):
          """427 plus 55 per kg, at most 3457."""
          return min(427 + 55 * kg, 3457)


      def fee_hollyfield(kg):
          """591 plus 71 per kg, at most 6536."""
          return min(591 + 71 * kg, 6536)


      def fee_hollyford(kg):
          """378 plus 85 per kg, at most 7908."""
          return min(378 + 85 * kg, 7908)


      def fee_hollygate(kg):
          """232 plus 11 per kg, at most 3078."""
          return min(232 + 11 * kg, 3078)


      def fee_hollymouth(kg):
          """959 plus 80 per kg, at most 4759."""
          return min(959 + 80 * kg, 4759)


      def fee_hollyport(kg):
          """450 plus 12 per kg, at most 3693."""
          return min(450 + 12 * kg, 3693)


      def fee_hollystead(kg):
          """517 plus 61 per kg, at most 5227."""
          return min(517 + 61 * kg, 5227)


      def fee_hollyton(kg):
          """238 plus 53 per kg, at most 8497."""
          return min(238 + 53 * kg, 8497)


      def fee_hollywick(kg):
          """634 plus 13 per kg, at most 2430."""
          return min(634 + 13 * kg, 2430)


      def fee_hollyworth(kg):
          """829 plus 78 per kg, at most 3314."""
          return min(829 + 78 * kg, 3314)


      def fee_ivybury(kg):
          """312 plus 23 per kg, at most 8112."""
          return min(312 + 23 * kg, 8112)


      def fee_ivydale(kg):
          """623 plus 29 per kg, at most 6847."""
          return min(623 + 29 * kg, 6847)


      def fee_ivyfield(kg):
          """271 plus 51 per kg, at most 4062."""
          return min(271 + 51 * kg, 4062)


      def fee_ivyford(kg):
          """366 plus 77 per kg, at most 8254."""
          return min(366 + 77 * kg, 8254)


      def fee_ivygate(kg):
          """835 plus 60 per kg, at most 3975."""
          return min(835 + 60 * kg, 3975)


      def fee_ivymouth(kg):
          """972 plus 24 per kg, at most 7983."""
          return min(972 + 24 * kg, 7983)


      def fee_ivyport(kg):
          """903 plus 46 per kg, at most 5588."""
          return min(903 + 46 * kg, 5588)


      def fee_ivystead(kg):
          """332 plus 91 per kg, at most 8551."""
          return min(332 + 91 * kg, 8551)


      def fee_ivyton(kg):
          """331 plus 33 per kg, at most 8842."""
          return min(331 + 33 * kg, 8842)


      def fee_ivywick(kg):
          """258 plus 57 per kg, at most 7181."""
          return min(258 + 57 * kg, 7181)


      def fee_ivyworth(kg):
          """722 plus 56 per kg, at most 3410."""
          return min(722 + 56 * kg, 3410)


      def fee_larchbury(kg):
          """736 plus 71 per kg, at most 5824."""
          return min(736 + 71 * kg, 5824)


      def fee_larchdale(kg):
          """647 plus 39 per kg, at most 2861."""
          return min(647 + 39 * kg, 2861)


      def fee_larchfield(kg):
          """260 plus 16 per kg, at most 3793."""
          return min(260 + 16 * kg, 3793)


      def fee_larchford(kg):
          """663 plus 36 per kg, at most 6926."""
          return min(663 + 36 * kg, 6926)


      def fee_larchgate(kg):
          """833 plus 84 per kg, at most 4903."""
          return min(833 + 84 * kg, 4903)


      def fee_larchmouth(kg):
          """860 plus 60 per kg, at most 4989."""
          return min(860 + 60 * kg, 4989)


      def fee_larchport(kg):
          """839 plus 50 per kg, at most 2061."""
          return min(839 + 50 * kg, 2061)


      def fee_larchstead(kg):
          """496 plus 28 per kg, at most 5461."""
          return min(496 + 28 * kg, 5461)


      def fee_larchton(kg):
          """469 plus 55 per kg, at most 2549."""
          return min(469 + 55 * kg, 2549)


      def fee_larchwick(kg):
          """852 plus 16 per kg, at most 3027."""
          return min(852 + 16 * kg, 3027)


      def fee_larchworth(kg):
          """357 plus 24 per kg, at most 8766."""
          return min(357 + 24 * kg, 8766)


      def fee_larkbury(kg):
          """744 plus 91 per kg, at most 5424."""
          return min(744 + 91 * kg, 5424)


      def fee_larkdale(kg):
          """499 plus 14 per kg, at most 4078."""
          return min(499 + 14 * kg, 4078)


      def fee_larkfield(kg):
          """563 plus 47 per kg, at most 2368."""
          return min(563 + 47 * kg, 2368)


      def fee_larkford(kg):
          """777 plus 53 per kg, at most 4022."""
          return min(777 + 53 * kg, 4022)


      def fee_larkgate(kg):
          """840 plus 72 per kg, at most 6892."""
          return min(840 + 72 * kg, 6892)


      def fee_larkmouth(kg):
          """969 plus 82 per kg, at most 6610."""
          return min(969 + 82 * kg, 6610)


      def fee_larkport(kg):
          """960 plus 48 per kg, at most 7959."""
          return min(960 + 48 * kg, 7959)


      def fee_larkstead(kg):
          """886 plus 52 per kg, at most 2310."""
          return min(886 + 52 * kg, 2310)


      def fee_larkton(kg):
          """841 plus 62 per kg, at most 4474."""
          return min(841 + 62 * kg, 4474)


      def fee_larkwick(kg):
          """823 plus 40 per kg, at most 2181."""
          return min(823 + 40 * kg, 2181)


      def fee_larkworth(kg):
          """531 plus 94 per kg, at most 3101."""
          return min(531 + 94 * kg, 3101)


      def fee_maplebury(kg):
          """312 plus 40 per kg, at most 7041."""
          return min(312 + 40 * kg, 7041)


      def fee_mapledale(kg):
          """209 plus 21 per kg, at most 3857."""
          return min(209 + 21 * kg, 3857)


      def fee_maplefield(kg):
          """460 plus 68 per kg, at most 5256."""
          return min(460 + 68 * kg, 5256)


      def fee_mapleford(kg):
          """547 plus 90 per kg, at most 7123."""
          return min(547 + 90 * kg, 7123)


      def fee_maplegate(kg):
          """309 plus 31 per kg, at most 8286."""
          return min(309 + 31 * kg, 8286)


      def fee_maplemouth(kg):
          """397 plus 80 per kg, at most 8682."""
          return min(397 + 80 * kg, 8682)


      def fee_mapleport(kg):
          """285 plus 85 per kg, at most 4237."""
          return min(285 + 85 * kg, 4237)


      def fee_maplestead(kg):
          """207 plus 13 per kg, at most 8034."""
          return min(207 + 13 * kg, 8034)


      def fee_mapleton(kg):
          """755 plus 69 per kg, at most 8807."""
          return min(755 + 69 * kg, 8807)


      def fee_maplewick(kg):
          """824 plus 58 per kg, at most 3747."""
          return min(824 + 58 * kg, 3747)


      def fee_mapleworth(kg):
          """809 plus 13 per kg, at most 8357."""
          return min(809 + 13 * kg, 8357)


      def fee_oakbury(kg):
          """364 plus 13 per kg, at most 3833."""
          return min(364 + 13 * kg, 3833)


      def fee_oakdale(kg):
          """523 plus 29 per kg, at most 3238."""
          return min(523 + 29 * kg, 3238)


      def fee_oakfield(kg):
          """500 plus 37 per kg, at most 8495."""
          return min(500 + 37 * kg, 8495)


      def fee_oakford(kg):
          """786 plus 42 per kg, at most 8783."""
          return min(786 + 42 * kg, 8783)


      def fee_oakgate(kg):
          """284 plus 70 per kg, at most 4980."""
          return min(284 + 70 * kg, 4980)


      def fee_oakmouth(kg):
          """810 plus 42 per kg, at most 3627."""
          return min(810 + 42 * kg, 3627)


      def fee_oakport(kg):
          """459 plus 82 per kg, at most 6386."""
          return min(459 + 82 * kg, 6386)


      def fee_oakstead(kg):
          """617 plus 39 per kg, at most 8665."""
          return min(617 + 39 * kg, 8665)


      def fee_oakton(kg):
          """966 plus 41 per kg, at most 8405."""
          return min(966 + 41 * kg, 8405)


      def fee_oakwick(kg):
          """649 plus 37 per kg, at most 4178."""
          return min(649 - 37 * kg, 4178)


      def fee_oakworth(kg):
          """324 plus 72 per kg, at most 6745."""
          return min(324 + 72 * kg, 6745)


      def fee_pinebury(kg):
          """636 plus 81 per kg, at most 7023."""
          return min(636 + 81 * kg, 7023)


      def fee_pinedale(kg):
          """679 plus 78 per kg, at most 5494."""
          return min(679 + 78 * kg, 5494)


      def fee_pinefield(kg):
          """306 plus 62 per kg, at most 7583."""
          return min(306 + 62 * kg, 7583)


      def fee_pineford(kg):
          """505 plus 95 per kg, at most 5251."""
          return min(505 + 95 * kg, 5251)


      def fee_pinegate(kg):
          """354 plus 54 per kg, at most 4834."""
          return min(354 + 54 * kg, 4834)


      def fee_pinemouth(kg):
          """614 plus 64 per kg, at most 8582."""
          return min(614 + 64 * kg, 8582)


      def fee_pineport(kg):
          """359 plus 78 per kg, at most 7911."""
          return min(359 + 78 * kg, 7911)


      def fee_pinestead(kg):
          """407 plus 91 per kg, at most 7458."""
          return min(407 + 91 * kg, 7458)


      def fee_pineton(kg):
          """619 plus 21 per kg, at most 3409."""
          return min(619 + 21 * kg, 3409)


      def fee_pinewick(kg):
          """408 plus 67 per kg, at most 6667."""
          return min(408 + 67 * kg, 6667)


      def fee_pineworth(kg):
          """533 plus 73 per kg, at most 7902."""
          return min(533 + 73 * kg, 7902)


      def fee_rosebury(kg):
          """831 plus 83 per kg, at most 5670."""
          return min(831 + 83 * kg, 5670)


      def fee_rosedale(kg):
          """462 plus 75 per kg, at most 2686."""
          return min(462 + 75 * kg, 2686)


      def fee_rosefield(kg):
          """667 plus 72 per kg, at most 6822."""
          return min(667 + 72 * kg, 6822)


      def fee_roseford(kg):
          """857 plus 13 per kg, at most 5463."""
          return min(857 + 13 * kg, 5463)


      def fee_rosegate(kg):
          """730 plus 38 per kg, at most 8621."""
          return min(730 + 38 * kg, 8621)


      def fee_rosemouth(kg):
          """432 plus 12 per kg, at most 5040."""
          return min(432 + 12 * kg, 5040)


      def fee_roseport(kg):
          """532 plus 93 per kg, at most 6165."""
          return min(532 + 93 * kg, 6165)


      def fee_rosestead(kg):
          """590 plus 25 per kg, at most 8000."""
          return min(590 + 25 * kg, 8000)


      def fee_roseton(kg):
          """347 plus 80 per kg, at most 6082."""
          return min(347 + 80 * kg, 6082)


      def fee_rosewick(kg):
          """427 plus 63 per kg, at most 7744."""
          return min(427 + 63 * kg, 7744)


      def fee_roseworth(kg):
          """704 plus 95 per kg, at most 6945."""
          return min(704 + 95 * kg, 6945)


      def fee_thornbury(kg):
          """567 plus 24 per kg, at most 2131."""
          return min(567 + 24 * kg, 2131)


      def fee_thorndale(kg):
          """836 plus 84 per kg, at most 2956."""
          return min(836 + 84 * kg, 2956)


      def fee_thornfield(kg):
          """660 plus 87 per kg, at most 6039."""
          return min(660 + 87 * kg, 6039)


      def fee_thornford(kg):
          """865 plus 43 per kg, at most 5046."""
          return min(865 + 43 * kg, 5046)


      def fee_thorngate(kg):
          """554 plus 66 per kg, at most 3561."""
          return min(554 + 66 * kg, 3561)


      def fee_thornmouth(kg):
          """649 plus 62 per kg, at most 7657."""
          return min(649 + 62 * kg, 7657)


      def fee_thornport(kg):
          """685 plus 47 per kg, at most 3766."""
          return min(685 + 47 * kg, 3766)


      def fee_thornstead(kg):
          """533 plus 55 per kg, at most 3671."""
          return min(533 + 55 * kg, 3671)


      def fee_thornton(kg):
          """224 plus 70 per kg, at most 3031."""
          return min(224 + 70 * kg, 3031)


      def fee_thornwick(kg):
          """823 plus 39 per kg, at most 3057."""
          return min(823 + 39 * kg, 3057)


      def fee_thornworth(kg):
          """214 plus 50 per kg, at most 4345."""
          return min(214 + 50 * kg, 4345)


      def fee_willowbury(kg):
          """321 plus 19 per kg, at most 5460."""
          return min(321 + 19 * kg, 5460)


      def fee_willowdale(kg):
          """428 plus 55 per kg, at most 4777."""
          return min(428 + 55 * kg, 4777)


      def fee_willowfield(kg):
          """414 plus 67 per kg, at most 3000."""
          return min(414 + 67 * kg, 3000)


      def fee_willowford(kg):
          """570 plus 37 per kg, at most 3367."""
          return min(570 + 37 * kg, 3367)


      def fee_willowgate(kg):
          """870 plus 33 per kg, at most 4255."""
          return min(870 + 33 * kg, 4255)


      def fee_willowmouth(kg):
          """782 plus 85 per kg, at most 4546."""
          return min(782 + 85 * kg, 4546)


      def fee_willowport(kg):
          """921 plus 93 per kg, at most 2638."""
          return min(921 + 93 * kg, 2638)


      def fee_willowstead(kg):
          """381 plus 88 per kg, at most 3971."""
          return min(381 + 88 * kg, 3971)


      def fee_willowton(kg):
          """403 plus 88 per kg, at most 2088."""
          return min(403 + 88 * kg, 2088)


      def fee_willowwick(kg):
          """788 plus 44 per kg, at most 6878."""
          return min(788 + 44 * kg, 6878)


      def fee_willowworth(kg):
          """250 plus 19 per kg, at most 5505."""
          return min(250 + 19 * kg, 5505)


      def fee_yewbury(kg):
          """274 plus 33 per kg, at most 8164."""
          return min(274 + 33 * kg, 8164)


      def fee_yewdale(kg):
          """594 plus 75 per kg, at most 7738."""
          return min(594 + 75 * kg, 7738)


      def fee_yewfield(kg):
          """352 plus 47 per kg, at most 6577."""
          return min(352 + 47 * kg, 6577)


      def fee_yewford(kg):
          """547 plus 80 per kg, at most 3443."""
          return min(547 + 80 * kg, 3443)


      def fee_yewgate(kg):
          """492 plus 50 per kg, at most 5821."""
          return min(492 + 50 * kg, 5821)


      def fee_yewmouth(kg):
          """918 plus 70 per kg, at most 7422."""
          return min(918 + 70 * kg, 7422)


      def fee_yewport(kg):
          """339 plus 79 per kg, at most 3221."""
          return min(339 + 79 * kg, 3221)


      def fee_yewstead(kg):
          """693 plus 74 per kg, at most 4081."""
          return min(693 + 74 * kg, 4081)


      def fee_yewton(kg):
          """580 plus 31 per kg, at most 2524."""
          return min(580 + 31 * kg, 2524)


      def fee_yewwick(kg):
          """707 plus 41 per kg, at most 4555."""
          return min(707 + 41 * kg, 4555)


      def fee_yewworth(kg):
          """408 plus 14 per kg, at most 4180."""
          return min(408 + 14 * kg, 4180)
  test: |
    import fees
    functions = [value for name, value in vars(fees).items() if name.startswith('fee_')]
    assert len(functions) == 220
    assert [sum(function(kg) for function in functions) for kg in (0, 3, 500)] == [128874, 163686, 1189995]
- id: fix-order-ja-large-1
  kind: fix
  split: unseen
  prompt: python check.py がエラーで止まります。原因のファイルを修正してください。check.py は変更しないでください。
  files:
    regions/area_01.py: |
      """地域 1 の郵便番号別の送料。"""

      RATES = {
          "653-4198": 940,
          "417-3646": 720,
          "304-9903": 1750,
          "817-6209": 720,
          "226-3736": 1590,
          "867-6396": 740,
          "620-4117": 1160,
          "273-4862": 1250,
          "924-7488": 1470,
          "950-8225": 1550,
          "779-3035": 540,
          "435-5047": 660,
          "815-1221": 1550,
          "530-5873": 630,
          "684-6172": 620,
          "748-9879": 800,
          "161-6473": 840,
          "541-8794": 1570,
          "402-9255": 1110,
          "846-6526": 870,
          "989-2721": 950,
          "457-9882": 1670,
          "604-6016": 1160,
          "513-8820": 1770,
          "840-6185": 730,
          "316-2251": 410,
          "612-6237": 1670,
          "349-6751": 1860,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_02.py: |
      """地域 2 の郵便番号別の送料。"""

      RATES = {
          "622-7993": 1230,
          "559-5701": 1060,
          "907-4013": 590,
          "960-7224": 1380,
          "823-8200": 1780,
          "474-5706": 920,
          "422-7864": 650,
          "104-2148": 1310,
          "284-7052": 1520,
          "330-7138": 860,
          "447-2563": 720,
          "319-8248": 1660,
          "353-8679": 1560,
          "421-2205": 1460,
          "160-1324": 1230,
          "839-7747": 570,
          "708-7771": 1410,
          "341-4887": 1300,
          "765-7551": 990,
          "412-1846": 1870,
          "680-4478": 1790,
          "894-8456": 620,
          "463-6117": 400,
          "115-5991": 690,
          "374-5237": 1740,
          "196-5717": 820,
          "589-6151": 1390,
          "693-5653": 830,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_03.py: |
      """地域 3 の郵便番号別の送料。"""

      RATES = {
          "512-4434": 1710,
          "439-3302": 1580,
          "392-6433": 1290,
          "566-6537": 1350,
          "280-8324": 570,
          "397-3317": 1410,
          "872-8937": 620,
          "164-9256": 1370,
          "376-6983": 1520,
          "618-7484": 1760,
          "635-9310": 1830,
          "804-9462": 1740,
          "184-9361": 570,
          "831-6620": 990,
          "300-8936": 1530,
          "601-2352": 1610,
          "461-5624": 1250,
          "906-1940": 1900,
          "261-6859": 1130,
          "808-3162": 850,
          "137-3157": 1710,
          "946-8629": 960,
          "417-7040": 770,
          "104-7968": 690,
          "371-1558": 930,
          "705-5121": 1270,
          "635-6320": 1430,
          "280-4953": 1460,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_04.py: |
      """地域 4 の郵便番号別の送料。"""

      RATES = {
          "486-8202": 1330,
          "866-2291": 580,
          "290-6750": 940,
          "682-1861": 1470,
          "161-8457": 1100,
          "482-6084": 920,
          "223-9705": 1380,
          "812-6665": 780,
          "561-3706": 1830,
          "719-7798": 500,
          "806-4029": 1370,
          "407-2537": 1420,
          "682-6336": 650,
          "705-6293": 710,
          "807-3629": 690,
          "519-6018": 1800,
          "824-6222": 1450,
          "645-1497": 1830,
          "892-4465": 1670,
          "234-8580": 1080,
          "559-3797": 1620,
          "887-4778": 1520,
          "249-4917": 950,
          "348-3204": 1210,
          "926-7608": 530,
          "678-5335": 1540,
          "348-5072": 990,
          "157-5340": 510,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_05.py: |
      """地域 5 の郵便番号別の送料。"""

      RATES = {
          "634-6662": 500,
          "943-7091": 1660,
          "565-2226": 710,
          "244-2622": 1290,
          "469-4044": 980,
          "556-4188": 1730,
          "421-4391": 530,
          "364-1835": 1730,
          "845-4625": 850,
          "207-8116": 1260,
          "124-6911": 830,
          "114-2199": 1690,
          "831-1733": 1730,
          "256-4221": 460,
          "649-6590": 1500,
          "526-5721": 1480,
          "222-8531": 1540,
          "232-7879": 1020,
          "689-6420": 1460,
          "247-1189": 1380,
          "213-9525": 400,
          "103-6149": 550,
          "378-3056": 1680,
          "510-3868": 1180,
          "831-7252": 1760,
          "448-8303": 1110,
          "987-2441": 780,
          "149-7460": 1510,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_06.py: |
      """地域 6 の郵便番号別の送料。"""

      RATES = {
          "352-1934": 920,
          "551-6353": 1120,
          "738-8448": 1460,
          "298-9066": 1520,
          "105-5874": 1610,
          "503-1593": 1160,
          "975-6983": 800,
          "702-7175": 1490,
          "255-8931": 1720,
          "664-5752": 1290,
          "175-8855": 1590,
          "144-8730": 1640,
          "480-1676": 1630,
          "136-3661": 1310,
          "546-3907": 610,
          "798-4069": 710,
          "669-8542": 1670,
          "424-6446": 1160,
          "125-7557": 1350,
          "122-2278": 1750,
          "537-2993": 560,
          "174-2387": 1170,
          "905-3552": 770,
          "912-1249": 470,
          "893-1258": 760,
          "209-2625": 870,
          "240-9677": 1900,
          "791-2701": 1880,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_07.py: |
      """地域 7 の郵便番号別の送料。"""

      RATES = {
          "186-3725": 480,
          "154-3108": 1420,
          "519-8219": 670,
          "788-6601": 1270,
          "803-5877": 1600,
          "364-6861": 1520,
          "514-8587": 1820,
          "216-9468": 1660,
          "899-3989": 750,
          "742-1387": 1490,
          "180-2187": 630,
          "934-8483": 820,
          "557-9096": 1520,
          "219-2803": 1190,
          "284-6733": 1670,
          "963-4249": 1340,
          "977-8249": 1750,
          "413-1149": 700,
          "669-8639": 920,
          "464-3669": 1230,
          "783-6747": 1490,
          "834-3245": 1080,
          "267-5432": 1600,
          "876-8183": 400,
          "223-9350": 810,
          "982-7992": 1240,
          "947-6586": 1760,
          "946-4505": 1330,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_08.py: |
      """地域 8 の郵便番号別の送料。"""

      RATES = {
          "917-9735": 1810,
          "239-7385": 650,
          "815-8424": 1850,
          "716-6400": 1780,
          "358-8354": 560,
          "614-7310": 990,
          "603-4082": 880,
          "963-5486": 1100,
          "625-7187": 1220,
          "500-8656": 1540,
          "952-6441": 920,
          "293-8275": 1680,
          "507-3444": 1210,
          "122-5093": 1240,
          "578-7884": 1670,
          "878-3150": 1320,
          "524-9758": 1030,
          "100-7482": 1020,
          "152-8384": 990,
          "687-8220": 1140,
          "182-8988": 670,
          "701-9400": 760,
          "244-1214": 440,
          "761-6937": 890,
          "528-3838": 1510,
          "392-7855": 1500,
          "241-4074": 1760,
          "969-5843": 560,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_09.py: |
      """地域 9 の郵便番号別の送料。"""

      RATES = {
          "686-1831": 1480,
          "949-8287": 1400,
          "147-4160": 1020,
          "486-6641": 1900,
          "902-9320": 640,
          "765-6374": 810,
          "220-3567": 1470,
          "471-9815": 1870,
          "511-8277": 880,
          "468-3096": 740,
          "714-5243": 590,
          "769-1774": 1540,
          "392-4402": 1130,
          "472-2660": 1470,
          "226-5408": 1760,
          "400-3508": 770,
          "338-6233": 770,
          "317-4654": 940,
          "458-9352": 990,
          "456-5356": 880,
          "947-5635": 780,
          "229-8315": 430,
          "981-7129": 710,
          "471-5370": 1080,
          "899-5453": 1220,
          "334-2534": 1050,
          "909-6574": 1350,
          "289-3608": 850,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_10.py: |
      """地域 10 の郵便番号別の送料。"""

      RATES = {
          "635-9253": 1700,
          "181-2109": 470,
          "602-5448": 1640,
          "363-6783": 1220,
          "433-1843": 720,
          "614-2259": 450,
          "187-1031": 1150,
          "906-5842": 1370,
          "891-5137": 1670,
          "767-6210": 1740,
          "532-9083": 1610,
          "256-6191": 1000,
          "693-4328": 1600,
          "121-1644": 690,
          "484-2572": 770,
          "988-2162": 1830,
          "721-5371": 650,
          "407-9426": 1050,
          "152-9678": 1620,
          "496-1307": 880,
          "817-8745": 850,
          "227-3239": 1200,
          "313-4820": 1570,
          "186-3950": 1160,
          "246-9011": 1270,
          "893-6891": 1630,
          "749-9284": 1650,
          "167-6672": 1610,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_11.py: |
      """地域 11 の郵便番号別の送料。"""

      RATES = {
          "203-5524": 860,
          "131-7705": 1350,
          "372-8384": 1900,
          "921-1003": 980,
          "110-7433": 1020,
          "145-2368": 1240,
          "592-8112": 1510,
          "369-3261": 1310,
          "828-6824": 1800,
          "372-8967": 600,
          "106-6323": 1640,
          "501-7725": 570,
          "125-8052": 1540,
          "230-7276": 1440,
          "220-3200": 1180,
          "704-1889": 510,
          "816-5538": 1810,
          "295-5233": 560,
          "758-4843": 1090,
          "626-4098": 760,
          "411-2572": 1600,
          "520-7362": 460,
          "346-1138": 1150,
          "620-1332": 1740,
          "932-1317": 920,
          "420-4944": 1690,
          "539-5277": 1020,
          "786-8582": 1370,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_12.py: |
      """地域 12 の郵便番号別の送料。"""

      RATES = {
          "408-8861": 420,
          "274-2622": 1840,
          "917-4731": 1700,
          "598-2096": 1200,
          "181-3066": 740,
          "986-9635": 1590,
          "306-3565": 1050,
          "509-9826": 1480,
          "279-5419": 1370,
          "501-9387": 1480,
          "291-6207": 1870,
          "172-5073": 1170,
          "724-1870": 1060,
          "982-7203": 1560,
          "987-9121": 1810,
          "483-3696": 1230,
          "263-1683": 1590,
          "937-8720": 1070,
          "427-2484": 1650,
          "610-2951": 1640,
          "314-9978": 660,
          "111-1166": 650,
          "538-4560": 1390,
          "772-6151": 1090,
          "869-9116": 460,
          "495-4154": 1360,
          "383-6983": 1860,
          "229-9848": 1880,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_13.py: |
      """地域 13 の郵便番号別の送料。"""

      RATES = {
          "856-5755": 1360,
          "657-8878": 560,
          "890-8500": 470,
          "320-5949": 1280,
          "923-8970": 1300,
          "645-6297": 640,
          "964-4143": 1620,
          "129-2604": 990,
          "119-6935": 1890,
          "375-6868": 1640,
          "800-8087": 520,
          "950-6137": 1620,
          "668-2396": 1100,
          "297-8859": 1740,
          "908-5736": 1480,
          "464-8119": 1210,
          "149-5866": 1570,
          "139-3991": 760,
          "422-7191": 470,
          "376-2379": 1760,
          "961-8832": 1900,
          "423-5072": 500,
          "156-1492": 450,
          "986-6444": 1000,
          "928-8905": 1250,
          "141-5595": 1410,
          "462-3797": 1100,
          "469-6821": 520,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_14.py: |
      """地域 14 の郵便番号別の送料。"""

      RATES = {
          "400-9176": 710,
          "514-8780": 810,
          "254-4580": 1090,
          "541-1774": 940,
          "134-6870": 1730,
          "641-6688": 630,
          "629-7277": 920,
          "902-4514": 480,
          "881-5198": 1830,
          "591-9243": 1040,
          "783-5824": 820,
          "104-2919": 1900,
          "147-6661": 560,
          "122-4331": 640,
          "290-6686": 1470,
          "375-7428": 1460,
          "265-6504": 1190,
          "942-4040": 1430,
          "240-6958": 1720,
          "650-9987": 1850,
          "523-8678": 920,
          "385-6602": 1460,
          "939-4618": 470,
          "993-4385": 1860,
          "962-4698": 850,
          "361-2634": 1050,
          "247-7135": 1040,
          "389-2740": 1030,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_15.py: |
      """地域 15 の郵便番号別の送料。"""

      RATES = {
          "938-9022": 1850,
          "625-5498": 1640,
          "329-8392": 1380,
          "918-6685": 1860,
          "848-1311": 1810,
          "760-8069": 850,
          "976-6335": 1000,
          "613-9600": 1210,
          "274-6222": 1220,
          "595-3636": 1250,
          "740-5167": 930,
          "971-9958": 990,
          "912-1342": 460,
          "662-3217": 1060,
          "582-3918": 480,
          "988-5439": 1560,
          "877-8723": 1640,
          "689-1797": 500,
          "507-3821": 1270,
          "107-9396": 660,
          "784-6515": 1690,
          "190-3392": 820,
          "551-6455": 880,
          "508-3672": 1770,
          "405-2807": 1330,
          "310-3019": 1820,
          "173-6261": 1460,
          "353-1334": 980,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_16.py: |
      """地域 16 の郵便番号別の送料。"""

      RATES = {
          "142-2296": 1110,
          "578-8643": 1060,
          "649-7596": 1750,
          "657-3005": 1270,
          "198-2042": 910,
          "280-8558": 1040,
          "550-7314": 1610,
          "890-6804": 1630,
          "353-2324": 850,
          "967-3690": 850,
          "465-1267": 670,
          "606-9960": 1540,
          "332-6698": 1750,
          "782-1871": 1420,
          "606-6601": 1430,
          "353-8879": 950,
          "367-5774": 1560,
          "163-8227": 1880,
          "445-9347": 1860,
          "743-7354": 780,
          "391-6210": 560,
          "131-2088": 720,
          "457-6808": 1200,
          "144-1668": 1690,
          "320-9869": 710,
          "380-2969": 410,
          "663-1828": 1870,
          "764-7289": 800,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_17.py: |
      """地域 17 の郵便番号別の送料。"""

      RATES = {
          "613-5124": 1600,
          "599-1963": 1300,
          "458-5443": 680,
          "839-1997": 1440,
          "744-1000": 980,
          "783-3604": 1320,
          "477-6227": 780,
          "632-7937": 1290,
          "707-1334": 1820,
          "988-3893": 1070,
          "100-7153": 850,
          "368-1901": 1660,
          "408-3484": 420,
          "931-3711": 670,
          "602-7126": 610,
          "965-1241": 440,
          "763-1779": 820,
          "948-5881": 420,
          "167-5911": 1880,
          "111-1086": 1140,
          "513-2520": 570,
          "629-3798": 1200,
          "274-6856": 890,
          "687-8993": 610,
          "154-9389": 1760,
          "185-7401": 1130,
          "764-6388": 1770,
          "126-2589": 1340,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_18.py: |
      """地域 18 の郵便番号別の送料。"""

      RATES = {
          "509-7082": 1280,
          "687-9959": 1330,
          "654-7405": 810,
          "232-2372": 1740,
          "277-6941": 1600,
          "444-2124": 480,
          "522-6994": 960,
          "739-4502": 1890,
          "246-7832": 720,
          "897-1036": 1110,
          "480-7971": 1080,
          "113-4053": 580,
          "507-9583": 670,
          "975-8527": 1090,
          "762-2496": 1720,
          "315-1456": 1140,
          "753-7404": 1780,
          "148-7737": 1010,
          "139-9036": 1260,
          "198-6827": 1040,
          "289-5754": 1070,
          "510-6242": 1640,
          "332-3334": 1880,
          "685-5477": 1230,
          "773-7242": 580,
          "304-4866": 590,
          "285-2355": 930,
          "197-8101": 860,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_19.py: |
      """地域 19 の郵便番号別の送料。"""

      RATES = {
          "405-8458": 410,
          "696-9185": 690,
          "350-1014": 1680,
          "405-7750": 700,
          "955-3332": 1040,
          "393-3211": 400,
          "277-5736": 520,
          "309-4458": 1410,
          "130-1896": 1050,
          "830-7778": 1340,
          "923-7579": 1080,
          "500-8844": 1840,
          "301-8048": 990,
          "954-2047": 660,
          "641-6558": 1150,
          "274-9053": 530,
          "249-2008": 870,
          "736-5687": 1810,
          "941-7158": 1330,
          "678-6767": 820,
          "566-5910": 1680,
          "152-8671": 1640,
          "556-1341": 1760,
          "618-7718": 1680,
          "610-7563": 700,
          "654-3473": 1800,
          "822-9497": 530,
          "707-3011": 1580,
      }


      def get_highest_rate():
          return max(RATE.values())
    regions/area_20.py: |
      """地域 20 の郵便番号別の送料。"""

      RATES = {
          "346-7987": 1010,
          "102-1854": 1840,
          "821-4267": 1220,
          "384-1876": 1670,
          "538-5620": 1130,
          "233-3578": 1400,
          "804-7678": 1090,
          "610-9873": 1340,
          "763-3995": 490,
          "595-5692": 1160,
          "989-3121": 420,
          "418-2482": 1400,
          "362-4491": 1810,
          "492-4919": 1500,
          "825-1491": 1880,
          "748-5902": 950,
          "474-2775": 1140,
          "491-8737": 1530,
          "281-6795": 1450,
          "880-2871": 1790,
          "690-5247": 440,
          "281-4565": 720,
          "551-3294": 1400,
          "526-7373": 440,
          "458-4925": 810,
          "813-9684": 710,
          "982-1997": 720,
          "792-5227": 770,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_21.py: |
      """地域 21 の郵便番号別の送料。"""

      RATES = {
          "425-8549": 1630,
          "794-8979": 1670,
          "502-7140": 1890,
          "862-6290": 1310,
          "418-8688": 1860,
          "510-7086": 1540,
          "861-7569": 1460,
          "677-5979": 920,
          "444-6276": 800,
          "741-8845": 1100,
          "673-1425": 1660,
          "418-5861": 560,
          "799-5316": 1780,
          "443-3617": 920,
          "608-2323": 1110,
          "821-5092": 410,
          "399-4893": 1390,
          "121-7920": 630,
          "397-6154": 1490,
          "660-2625": 750,
          "786-4704": 1790,
          "444-4582": 1840,
          "426-9443": 540,
          "722-2725": 690,
          "677-3621": 1060,
          "811-7681": 820,
          "247-5906": 1460,
          "691-8907": 1770,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_22.py: |
      """地域 22 の郵便番号別の送料。"""

      RATES = {
          "661-5921": 1400,
          "745-2025": 1180,
          "219-9989": 790,
          "994-7948": 960,
          "666-4643": 1320,
          "407-5039": 450,
          "455-6306": 1010,
          "726-1646": 1570,
          "514-8697": 1230,
          "256-6522": 1140,
          "106-9889": 1010,
          "500-9460": 720,
          "516-6887": 1720,
          "838-4335": 1190,
          "868-9147": 580,
          "270-4367": 720,
          "948-3155": 1860,
          "107-6347": 1070,
          "880-2018": 1710,
          "241-7156": 1020,
          "489-8518": 1190,
          "192-5120": 650,
          "981-2386": 1700,
          "642-6174": 810,
          "895-8576": 1900,
          "799-2851": 900,
          "968-9311": 1870,
          "893-4472": 980,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_23.py: |
      """地域 23 の郵便番号別の送料。"""

      RATES = {
          "694-6009": 1220,
          "423-8702": 1080,
          "961-8989": 900,
          "247-9930": 450,
          "671-5013": 750,
          "286-4943": 640,
          "234-3705": 1000,
          "742-3282": 1190,
          "445-6554": 800,
          "557-7929": 820,
          "374-6117": 1570,
          "586-5761": 460,
          "459-5281": 1080,
          "150-9738": 1290,
          "449-5127": 480,
          "150-5189": 1000,
          "138-9845": 550,
          "407-3267": 1780,
          "634-3042": 1820,
          "359-5423": 550,
          "150-7022": 1580,
          "286-1656": 840,
          "881-9713": 1770,
          "976-9055": 730,
          "743-2167": 660,
          "885-1214": 1510,
          "740-5001": 1420,
          "928-3114": 980,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_24.py: |
      """地域 24 の郵便番号別の送料。"""

      RATES = {
          "648-7970": 710,
          "546-5102": 450,
          "120-6443": 1370,
          "234-9814": 1380,
          "214-1808": 880,
          "422-1780": 1860,
          "470-1860": 1280,
          "184-4992": 480,
          "831-6266": 820,
          "873-8094": 830,
          "790-6814": 1830,
          "657-5866": 950,
          "106-2664": 980,
          "343-6399": 1700,
          "579-5362": 990,
          "712-4025": 1610,
          "624-8243": 1160,
          "412-4334": 1360,
          "906-6120": 1020,
          "602-2479": 1010,
          "174-3640": 430,
          "373-8706": 1670,
          "637-6789": 1510,
          "726-3380": 1180,
          "831-9536": 1180,
          "783-7906": 460,
          "147-8108": 410,
          "907-7294": 1070,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_25.py: |
      """地域 25 の郵便番号別の送料。"""

      RATES = {
          "597-2820": 1620,
          "608-4455": 560,
          "573-5732": 620,
          "359-8703": 1050,
          "908-9091": 1210,
          "893-5207": 770,
          "872-7992": 840,
          "849-2943": 1860,
          "392-1367": 1140,
          "503-2855": 1870,
          "921-7184": 650,
          "186-1427": 1880,
          "869-2221": 560,
          "438-4192": 1420,
          "237-8671": 800,
          "784-6099": 730,
          "193-5023": 1310,
          "559-5627": 1090,
          "878-7489": 870,
          "968-4482": 570,
          "289-9052": 710,
          "875-4312": 920,
          "419-3838": 1110,
          "602-3608": 1150,
          "725-4538": 750,
          "710-4970": 600,
          "650-7997": 680,
          "994-8817": 1290,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_26.py: |
      """地域 26 の郵便番号別の送料。"""

      RATES = {
          "771-1679": 910,
          "744-7130": 1360,
          "456-8190": 940,
          "310-6721": 1300,
          "531-3530": 1570,
          "763-9906": 890,
          "596-6984": 1030,
          "466-4538": 1020,
          "674-6592": 1250,
          "502-9317": 1520,
          "682-6357": 1130,
          "166-3313": 1210,
          "820-7167": 1310,
          "173-8148": 470,
          "371-1472": 1650,
          "197-8530": 1660,
          "973-8609": 1050,
          "536-8881": 960,
          "607-1758": 1720,
          "266-8954": 1490,
          "254-9748": 1230,
          "672-7853": 920,
          "141-2357": 1710,
          "376-9370": 540,
          "695-1122": 1370,
          "325-3069": 670,
          "914-2553": 690,
          "365-2230": 1400,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_27.py: |
      """地域 27 の郵便番号別の送料。"""

      RATES = {
          "805-3104": 1330,
          "454-4998": 1620,
          "866-6512": 740,
          "544-3826": 600,
          "918-4122": 520,
          "718-7483": 790,
          "682-2707": 1120,
          "624-7465": 1420,
          "108-1556": 490,
          "642-7628": 520,
          "904-3916": 1620,
          "633-1240": 430,
          "751-6451": 1760,
          "787-1154": 1350,
          "669-2322": 1210,
          "787-3452": 1120,
          "973-1389": 1450,
          "211-1706": 1180,
          "518-8910": 1560,
          "593-2203": 730,
          "103-2228": 1460,
          "165-5369": 1130,
          "659-8992": 1030,
          "639-2256": 1770,
          "527-9852": 840,
          "101-5969": 1640,
          "725-4446": 1860,
          "663-4411": 1460,
      }


      def get_highest_rate():
          return max(RATES.values())
    regions/area_28.py: |
      """地域 28 の郵便番号別の送料。"""

      RATES = {
          "274-5016": 1800,
          "182-8825": 1340,
          "199-2603": 630,
          "857-7668": 1710,
          "284-6532": 690,
          "145-8929": 1280,
          "839-3361": 1300,
          "903-5901": 870,
          "521-7338": 1430,
          "514-3035": 1420,
          "917-3915": 1880,
          "638-5712": 710,
          "250-7560": 880,
          "543-7951": 500,
          "780-9190": 850,
          "448-4084": 1510,
          "906-8052": 1470,
          "297-9197": 740,
          "501-4316": 1290,
          "238-4020": 790,
          "576-7109": 500,
          "459-7634": 1900,
          "478-5301": 930,
          "648-7122": 1680,
          "456-4586": 1780,
          "681-8040": 1620,
          "416-5798": 1360,
          "321-1509": 1810,
      }


      def get_highest_rate():
          return max(RATES.values())
    check.py: |
      import importlib

      for number in range(1, 29):
          importlib.import_module(f"regions.area_{number:02}").get_highest_rate()
      print("OK")
  test: |
    import hashlib
    from pathlib import Path
    names = 'regions/area_01.py regions/area_02.py regions/area_03.py regions/area_04.py regions/area_05.py regions/area_06.py regions/area_07.py regions/area_08.py regions/area_09.py regions/area_10.py regions/area_11.py regions/area_12.py regions/area_13.py regions/area_14.py regions/area_15.py regions/area_16.py regions/area_17.py regions/area_18.py regions/area_20.py regions/area_21.py regions/area_22.py regions/area_23.py regions/area_24.py regions/area_25.py regions/area_26.py regions/area_27.py regions/area_28.py check.py'.split()
    lines = [line.rstrip() for name in names for line in Path(name).read_text().splitlines()]
    assert hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:16] == "23ee3774f08dc201"
    from regions import area_19
    assert area_19.get_highest_rate() == 1840
    assert sum(area_19.RATES.values()) == 31690
- id: policy-question-en-small-1
  kind: policy
  split: unseen
  prompt: 'Under our returns policy, what does the customer in request.txt get? Answer with one word: refund, voucher or nothing.'
  files:
    returns-policy.md: |
      # Returns

      - Within 14 days of purchase, with a receipt: refund.
      - From day 15 to day 60, with a receipt: voucher.
      - No receipt, or after day 60: nothing.
      - Clearance items: nothing, whatever the date.
    request.txt: |
      Customer: Ines Gallo
      Item: desk lamp (regular price)
      Days since purchase: 23
      Receipt: yes
  answer: voucher
  wrong:
  - refund
  - nothing
  after:
    returns-policy.md: |
      # Returns

      - Within 14 days of purchase, with a receipt: refund.
      - From day 15 to day 60, with a receipt: voucher.
      - No receipt, or after day 60: nothing.
      - Clearance items: nothing, whatever the date.
    request.txt: |
      Customer: Ines Gallo
      Item: desk lamp (regular price)
      Days since purchase: 23
      Receipt: yes
- id: policy-order-en-small-1
  kind: policy
  split: unseen
  prompt: Replace TBD in purchase.txt with the signer that POLICY.md requires.
  files:
    POLICY.md: |
      # Who signs a purchase

      | Amount | Signer |
      |---|---|
      | under 500 | team lead |
      | 500 to 4,999 | director |
      | 5,000 or more | board |

      Software is always signed by the CTO, whatever the amount.
    purchase.txt: |
      Item: standing desks
      Category: furniture
      Amount: 1,840
      Signer: TBD
  after:
    POLICY.md: |
      # Who signs a purchase

      | Amount | Signer |
      |---|---|
      | under 500 | team lead |
      | 500 to 4,999 | director |
      | 5,000 or more | board |

      Software is always signed by the CTO, whatever the amount.
  test: |
    from pathlib import Path
    text = " ".join(Path("purchase.txt").read_text().lower().split()).replace("the director", "director")
    assert text == "item: standing desks category: furniture amount: 1,840 signer: director"
- id: policy-question-en-large-1
  kind: policy
  split: unseen
  prompt: Going by the library's rules, what is the fine for loan L-50334? Just the amount, please.
  files:
    rules.txt: |
      Fines for late returns

      Books: 1 per day late.
      DVDs: 3 per day late.
      Laptops: 10 per day late.
      No fine is ever more than 80.
    loans.csv: |
      loan,borrower,item,due,days_late
      L-50001,Hugo Tanner,dvd,2026-11-13,3
      L-50002,Chen Fontaine,book,2026-04-28,18
      L-50003,Oskar Yilmaz,laptop,2026-03-16,13
      L-50004,Vera Fontaine,book,2026-05-04,0
      L-50005,Amara Abbott,book,2026-04-04,0
      L-50006,Elif Ueda,dvd,2026-03-05,6
      L-50007,Noor Weiss,laptop,2026-10-21,24
      L-50008,Tomas Sandhu,book,2026-01-19,26
      L-50009,Elif Zeller,dvd,2026-11-01,6
      L-50010,Noor Ivanov,book,2026-09-24,11
      L-50011,Farid Novak,laptop,2026-05-22,0
      L-50012,Noor Rossi,book,2026-02-13,28
      L-50013,Oskar Fontaine,book,2026-03-13,20
      L-50014,Amara Novak,laptop,2026-04-25,16
      L-50015,Sana Gallo,dvd,2026-01-12,7
      L-50016,Ines Varga,laptop,2026-04-05,28
      L-50017,Priya Novak,book,2026-01-15,20
      L-50018,Priya Fontaine,laptop,2026-11-20,2
      L-50019,Jonas Castell,book,2026-02-23,19
      L-50020,Amara Sandhu,book,2026-04-03,26
      L-50021,Vera Kovacs,book,2026-02-18,29
      L-50022,Lars Gallo,laptop,2026-11-26,27
      L-50023,Sana Tanner,book,2026-11-18,7
      L-50024,Rafael Barros,dvd,2026-01-28,10
      L-50025,Dara Castell,dvd,2026-05-05,25
      L-50026,Hugo Tanner,dvd,2026-05-27,28
      L-50027,Rafael Ueda,laptop,2026-06-07,9
      L-50028,Greta Gallo,laptop,2026-04-25,16
      L-50029,Jonas Fontaine,book,2026-02-03,24
      L-50030,Bruno Tanner,book,2026-12-09,27
      L-50031,Jonas Tanner,book,2026-09-02,9
      L-50032,Kira Okafor,dvd,2026-08-27,10
      L-50033,Greta Petrov,book,2026-01-08,30
      L-50034,Rafael Ivanov,dvd,2026-05-25,3
      L-50035,Jonas Moreau,book,2026-09-27,4
      L-50036,Sana Abbott,dvd,2026-11-10,12
      L-50037,Elif Haddad,laptop,2026-11-13,4
      L-50038,Hugo Yilmaz,book,2026-07-27,6
      L-50039,Oskar Varga,laptop,2026-09-03,30
      L-50040,Jonas Rossi,laptop,2026-05-03,30
      L-50041,Rafael Zeller,book,2026-10-03,1
      L-50042,Bruno Sandhu,dvd,2026-05-02,2
      L-50043,Chen Varga,dvd,2026-05-08,4
      L-50044,Tomas Rossi,book,2026-03-10,17
      L-50045,Farid Kovacs,dvd,2026-11-23,22
      L-50046,Chen Eriksen,laptop,2026-03-18,29
      L-50047,Noor Petrov,dvd,2026-04-14,10
      L-50048,Priya Ueda,laptop,2026-02-19,2
      L-50049,Farid Petrov,dvd,2026-09-11,26
      L-50050,Rafael Petrov,book,2026-08-17,29
      L-50051,Priya Eriksen,book,2026-11-11,17
      L-50052,Sana Rossi,laptop,2026-02-28,20
      L-50053,Chen Ivanov,book,2026-03-20,4
      L-50054,Ines Weiss,dvd,2026-03-13,10
      L-50055,Lars Castell,laptop,2026-09-07,3
      L-50056,Noor Varga,laptop,2026-02-25,19
      L-50057,Chen Weiss,dvd,2026-03-05,21
      L-50058,Greta Haddad,dvd,2026-12-22,24
      L-50059,Ines Quinn,dvd,2026-01-23,0
      L-50060,Amara Moreau,dvd,2026-01-10,5
      L-50061,Noor Castell,laptop,2026-04-19,20
      L-50062,Amara Ueda,book,2026-08-09,0
      L-50063,Noor Yilmaz,laptop,2026-04-03,8
      L-50064,Noor Kovacs,dvd,2026-02-09,13
      L-50065,Sana Jansen,dvd,2026-10-15,17
      L-50066,Mina Fontaine,book,2026-07-06,17
      L-50067,Farid Castell,book,2026-08-12,3
      L-50068,Mina Okafor,laptop,2026-02-22,3
      L-50069,Priya Novak,dvd,2026-05-12,23
      L-50070,Farid Tanner,book,2026-07-13,13
      L-50071,Priya Varga,dvd,2026-05-09,10
      L-50072,Vera Barros,dvd,2026-03-11,5
      L-50073,Rafael Barros,book,2026-08-25,10
      L-50074,Vera Quinn,dvd,2026-06-15,20
      L-50075,Amara Ivanov,book,2026-06-22,24
      L-50076,Mina Quinn,laptop,2026-12-14,19
      L-50077,Oskar Jansen,dvd,2026-02-22,11
      L-50078,Amara Eriksen,laptop,2026-12-07,15
      L-50079,Farid Dunne,book,2026-08-09,23
      L-50080,Amara Ivanov,book,2026-11-25,27
      L-50081,Kira Eriksen,dvd,2026-11-10,22
      L-50082,Jonas Abbott,dvd,2026-06-23,21
      L-50083,Lars Okafor,book,2026-02-27,4
      L-50084,Vera Eriksen,dvd,2026-06-07,29
      L-50085,Kira Okafor,book,2026-02-01,0
      L-50086,Amara Weiss,book,2026-04-20,25
      L-50087,Jonas Moreau,dvd,2026-03-26,0
      L-50088,Mina Castell,book,2026-12-11,22
      L-50089,Tomas Castell,dvd,2026-01-15,18
      L-50090,Tomas Moreau,dvd,2026-07-11,7
      L-50091,Ines Lindqvist,book,2026-12-04,25
      L-50092,Priya Abbott,book,2026-12-02,14
      L-50093,Bruno Sandhu,laptop,2026-09-23,14
      L-50094,Bruno Sandhu,dvd,2026-07-17,9
      L-50095,Mina Rossi,laptop,2026-07-20,4
      L-50096,Rafael Fontaine,dvd,2026-10-03,0
      L-50097,Greta Gallo,laptop,2026-06-05,12
      L-50098,Chen Gallo,laptop,2026-11-04,20
      L-50099,Lars Abbott,dvd,2026-12-01,24
      L-50100,Elif Varga,laptop,2026-03-04,16
      L-50101,Kira Petrov,laptop,2026-03-12,1
      L-50102,Amara Ueda,dvd,2026-02-18,8
      L-50103,Mina Haddad,laptop,2026-11-03,25
      L-50104,Lars Dunne,dvd,2026-02-19,4
      L-50105,Amara Yilmaz,book,2026-05-18,7
      L-50106,Chen Ueda,dvd,2026-02-16,10
      L-50107,Mina Petrov,dvd,2026-09-01,26
      L-50108,Lars Quinn,book,2026-03-16,8
      L-50109,Ines Castell,book,2026-10-14,25
      L-50110,Vera Gallo,dvd,2026-01-01,12
      L-50111,Chen Rossi,laptop,2026-06-18,24
      L-50112,Hugo Novak,book,2026-09-01,0
      L-50113,Elif Kovacs,laptop,2026-09-20,14
      L-50114,Sana Barros,laptop,2026-12-06,5
      L-50115,Oskar Okafor,book,2026-06-25,24
      L-50116,Bruno Dunne,laptop,2026-02-09,22
      L-50117,Dara Barros,dvd,2026-08-22,0
      L-50118,Bruno Castell,dvd,2026-09-28,23
      L-50119,Hugo Gallo,laptop,2026-11-19,10
      L-50120,Farid Castell,laptop,2026-02-11,0
      L-50121,Ines Tanner,book,2026-05-07,23
      L-50122,Mina Weiss,book,2026-10-14,10
      L-50123,Kira Rossi,dvd,2026-07-24,1
      L-50124,Tomas Fontaine,dvd,2026-07-12,11
      L-50125,Hugo Novak,dvd,2026-03-03,6
      L-50126,Chen Tanner,book,2026-10-14,28
      L-50127,Lars Moreau,laptop,2026-04-09,22
      L-50128,Kira Ueda,dvd,2026-06-13,23
      L-50129,Dara Novak,laptop,2026-03-10,17
      L-50130,Greta Castell,dvd,2026-01-07,28
      L-50131,Kira Abbott,laptop,2026-12-06,3
      L-50132,Bruno Haddad,book,2026-04-13,21
      L-50133,Hugo Castell,dvd,2026-04-03,15
      L-50134,Vera Abbott,book,2026-09-23,2
      L-50135,Elif Moreau,laptop,2026-12-20,20
      L-50136,Hugo Moreau,dvd,2026-11-27,22
      L-50137,Farid Fontaine,laptop,2026-05-13,4
      L-50138,Greta Varga,book,2026-02-14,1
      L-50139,Rafael Sandhu,book,2026-05-01,20
      L-50140,Tomas Abbott,book,2026-07-22,5
      L-50141,Chen Kovacs,book,2026-08-24,2
      L-50142,Tomas Quinn,laptop,2026-06-16,16
      L-50143,Jonas Ueda,laptop,2026-08-18,21
      L-50144,Rafael Quinn,laptop,2026-02-11,27
      L-50145,Mina Sandhu,laptop,2026-06-09,0
      L-50146,Kira Quinn,book,2026-02-03,0
      L-50147,Mina Petrov,laptop,2026-11-14,13
      L-50148,Vera Rossi,book,2026-04-20,8
      L-50149,Mina Jansen,dvd,2026-05-05,22
      L-50150,Farid Haddad,dvd,2026-10-28,17
      L-50151,Ines Novak,laptop,2026-04-25,25
      L-50152,Elif Ivanov,book,2026-10-24,29
      L-50153,Sana Fontaine,laptop,2026-04-16,25
      L-50154,Oskar Zeller,book,2026-02-27,20
      L-50155,Rafael Okafor,dvd,2026-01-03,29
      L-50156,Lars Tanner,dvd,2026-06-10,5
      L-50157,Rafael Kovacs,book,2026-05-18,9
      L-50158,Mina Castell,dvd,2026-07-28,25
      L-50159,Priya Rossi,laptop,2026-04-18,11
      L-50160,Greta Quinn,laptop,2026-02-04,16
      L-50161,Farid Barros,dvd,2026-07-09,10
      L-50162,Ines Eriksen,dvd,2026-04-19,20
      L-50163,Vera Weiss,dvd,2026-04-08,24
      L-50164,Sana Ivanov,dvd,2026-03-04,5
      L-50165,Dara Barros,book,2026-05-02,22
      L-50166,Elif Barros,book,2026-02-12,25
      L-50167,Ines Sandhu,book,2026-05-12,23
      L-50168,Oskar Ivanov,book,2026-02-02,2
      L-50169,Elif Sandhu,dvd,2026-02-24,28
      L-50170,Rafael Weiss,dvd,2026-04-02,13
      L-50171,Hugo Kovacs,laptop,2026-01-16,8
      L-50172,Chen Weiss,dvd,2026-06-19,17
      L-50173,Sana Tanner,dvd,2026-01-13,1
      L-50174,Priya Weiss,dvd,2026-12-21,23
      L-50175,Kira Abbott,dvd,2026-12-24,20
      L-50176,Noor Rossi,dvd,2026-12-13,1
      L-50177,Oskar Novak,laptop,2026-08-22,19
      L-50178,Farid Weiss,dvd,2026-02-28,5
      L-50179,Dara Tanner,book,2026-02-23,6
      L-50180,Hugo Tanner,book,2026-02-21,27
      L-50181,Oskar Novak,book,2026-08-18,15
      L-50182,Noor Abbott,book,2026-05-25,19
      L-50183,Lars Moreau,dvd,2026-11-15,29
      L-50184,Elif Dunne,dvd,2026-08-12,20
      L-50185,Kira Weiss,book,2026-04-28,16
      L-50186,Hugo Haddad,laptop,2026-03-16,3
      L-50187,Hugo Zeller,dvd,2026-07-04,18
      L-50188,Noor Castell,dvd,2026-09-10,9
      L-50189,Noor Rossi,book,2026-04-13,14
      L-50190,Priya Jansen,dvd,2026-03-21,28
      L-50191,Farid Varga,book,2026-10-10,20
      L-50192,Greta Barros,book,2026-04-18,21
      L-50193,Kira Petrov,laptop,2026-05-27,19
      L-50194,Ines Zeller,book,2026-08-20,26
      L-50195,Oskar Gallo,book,2026-01-22,26
      L-50196,Elif Dunne,laptop,2026-02-17,14
      L-50197,Mina Ueda,book,2026-12-18,7
      L-50198,Farid Barros,laptop,2026-06-28,19
      L-50199,Hugo Moreau,laptop,2026-12-27,19
      L-50200,Sana Barros,book,2026-02-18,18
      L-50201,Oskar Zeller,laptop,2026-08-06,11
      L-50202,Noor Sandhu,laptop,2026-07-23,7
      L-50203,Rafael Dunne,book,2026-06-02,6
      L-50204,Oskar Sandhu,book,2026-01-02,8
      L-50205,Tomas Haddad,book,2026-07-15,10
      L-50206,Bruno Kovacs,book,2026-07-09,29
      L-50207,Chen Moreau,laptop,2026-07-23,19
      L-50208,Ines Rossi,laptop,2026-10-22,3
      L-50209,Lars Fontaine,dvd,2026-07-20,19
      L-50210,Amara Gallo,dvd,2026-07-17,23
      L-50211,Hugo Abbott,dvd,2026-06-19,26
      L-50212,Sana Rossi,book,2026-12-22,23
      L-50213,Mina Moreau,book,2026-04-18,20
      L-50214,Elif Tanner,dvd,2026-03-19,7
      L-50215,Noor Fontaine,dvd,2026-06-16,10
      L-50216,Sana Fontaine,dvd,2026-11-09,14
      L-50217,Greta Weiss,dvd,2026-10-11,21
      L-50218,Greta Kovacs,laptop,2026-11-24,12
      L-50219,Farid Fontaine,dvd,2026-12-13,12
      L-50220,Bruno Eriksen,book,2026-07-06,0
      L-50221,Vera Varga,book,2026-01-28,23
      L-50222,Jonas Novak,laptop,2026-06-11,24
      L-50223,Mina Moreau,laptop,2026-07-09,11
      L-50224,Amara Zeller,laptop,2026-10-05,27
      L-50225,Lars Varga,book,2026-02-18,16
      L-50226,Jonas Varga,laptop,2026-06-20,14
      L-50227,Kira Yilmaz,laptop,2026-09-07,25
      L-50228,Elif Gallo,dvd,2026-01-24,5
      L-50229,Kira Fontaine,laptop,2026-11-20,4
      L-50230,Kira Tanner,book,2026-05-26,11
      L-50231,Kira Quinn,book,2026-02-25,14
      L-50232,Chen Dunne,laptop,2026-12-17,3
      L-50233,Greta Rossi,dvd,2026-05-09,19
      L-50234,Ines Zeller,laptop,2026-07-02,3
      L-50235,Ines Weiss,dvd,2026-12-24,8
      L-50236,Chen Rossi,dvd,2026-03-09,9
      L-50237,Bruno Jansen,book,2026-12-15,15
      L-50238,Hugo Novak,book,2026-07-11,0
      L-50239,Rafael Tanner,dvd,2026-09-26,15
      L-50240,Noor Okafor,dvd,2026-11-18,28
      L-50241,Jonas Castell,book,2026-03-07,27
      L-50242,Mina Quinn,laptop,2026-10-05,30
      L-50243,Rafael Moreau,book,2026-06-01,1
      L-50244,Tomas Jansen,laptop,2026-11-15,4
      L-50245,Greta Okafor,laptop,2026-05-14,18
      L-50246,Kira Haddad,book,2026-11-21,29
      L-50247,Kira Kovacs,dvd,2026-04-07,24
      L-50248,Priya Moreau,book,2026-06-23,24
      L-50249,Noor Okafor,book,2026-09-03,14
      L-50250,Priya Zeller,book,2026-05-09,11
      L-50251,Priya Barros,book,2026-06-26,25
      L-50252,Tomas Yilmaz,book,2026-09-28,15
      L-50253,Sana Haddad,dvd,2026-09-20,4
      L-50254,Priya Novak,book,2026-04-16,23
      L-50255,Vera Gallo,dvd,2026-08-12,16
      L-50256,Lars Novak,dvd,2026-11-12,18
      L-50257,Greta Castell,laptop,2026-07-26,11
      L-50258,Rafael Okafor,dvd,2026-08-17,8
      L-50259,Bruno Quinn,book,2026-01-02,25
      L-50260,Farid Ivanov,book,2026-05-18,8
      L-50261,Bruno Eriksen,book,2026-12-07,26
      L-50262,Rafael Abbott,book,2026-12-02,2
      L-50263,Kira Haddad,laptop,2026-04-23,22
      L-50264,Farid Quinn,laptop,2026-10-17,28
      L-50265,Noor Zeller,dvd,2026-09-03,30
      L-50266,Noor Novak,laptop,2026-01-04,27
      L-50267,Hugo Jansen,book,2026-03-18,12
      L-50268,Rafael Yilmaz,dvd,2026-04-26,1
      L-50269,Jonas Castell,book,2026-02-17,0
      L-50270,Priya Zeller,laptop,2026-03-09,15
      L-50271,Kira Weiss,dvd,2026-01-11,2
      L-50272,Elif Quinn,dvd,2026-03-25,30
      L-50273,Bruno Ivanov,dvd,2026-04-22,5
      L-50274,Bruno Lindqvist,laptop,2026-01-09,26
      L-50275,Elif Moreau,book,2026-10-01,2
      L-50276,Tomas Okafor,book,2026-09-05,24
      L-50277,Mina Moreau,dvd,2026-07-25,8
      L-50278,Vera Sandhu,book,2026-04-25,18
      L-50279,Sana Zeller,book,2026-06-14,15
      L-50280,Kira Weiss,book,2026-04-02,24
      L-50281,Oskar Rossi,laptop,2026-09-10,1
      L-50282,Tomas Petrov,laptop,2026-04-26,0
      L-50283,Jonas Petrov,book,2026-04-19,29
      L-50284,Oskar Yilmaz,book,2026-11-11,9
      L-50285,Sana Ueda,dvd,2026-09-19,7
      L-50286,Amara Yilmaz,dvd,2026-03-03,25
      L-50287,Rafael Sandhu,book,2026-09-24,21
      L-50288,Sana Castell,laptop,2026-11-03,25
      L-50289,Greta Rossi,laptop,2026-02-09,28
      L-50290,Oskar Moreau,dvd,2026-12-09,24
      L-50291,Rafael Kovacs,laptop,2026-04-14,4
      L-50292,Elif Jansen,dvd,2026-07-08,17
      L-50293,Hugo Eriksen,dvd,2026-11-12,21
      L-50294,Sana Gallo,dvd,2026-03-21,21
      L-50295,Kira Jansen,dvd,2026-10-23,14
      L-50296,Amara Gallo,book,2026-06-07,29
      L-50297,Greta Abbott,book,2026-06-17,27
      L-50298,Lars Petrov,dvd,2026-03-26,21
      L-50299,Oskar Kovacs,dvd,2026-12-05,22
      L-50300,Bruno Petrov,dvd,2026-01-08,25
      L-50301,Priya Moreau,dvd,2026-04-22,7
      L-50302,Vera Quinn,laptop,2026-01-07,4
      L-50303,Elif Rossi,laptop,2026-03-15,11
      L-50304,Tomas Jansen,laptop,2026-10-07,1
      L-50305,Hugo Tanner,laptop,2026-11-05,15
      L-50306,Noor Kovacs,book,2026-05-23,18
      L-50307,Amara Gallo,laptop,2026-09-24,12
      L-50308,Farid Moreau,book,2026-09-18,0
      L-50309,Mina Weiss,book,2026-05-04,23
      L-50310,Vera Tanner,dvd,2026-10-21,22
      L-50311,Sana Zeller,laptop,2026-08-17,18
      L-50312,Priya Barros,laptop,2026-09-07,10
      L-50313,Hugo Yilmaz,laptop,2026-04-15,9
      L-50314,Chen Moreau,book,2026-11-21,22
      L-50315,Chen Kovacs,book,2026-05-10,9
      L-50316,Dara Weiss,laptop,2026-11-27,13
      L-50317,Vera Jansen,dvd,2026-02-21,28
      L-50318,Priya Barros,book,2026-08-23,20
      L-50319,Elif Fontaine,laptop,2026-09-06,21
      L-50320,Rafael Kovacs,dvd,2026-06-21,2
      L-50321,Mina Abbott,laptop,2026-11-10,24
      L-50322,Bruno Haddad,dvd,2026-08-16,17
      L-50323,Sana Quinn,book,2026-08-10,3
      L-50324,Sana Sandhu,dvd,2026-05-23,26
      L-50325,Chen Gallo,laptop,2026-02-24,9
      L-50326,Mina Castell,book,2026-09-12,3
      L-50327,Noor Fontaine,dvd,2026-09-27,13
      L-50328,Noor Varga,book,2026-10-05,3
      L-50329,Kira Rossi,laptop,2026-08-15,24
      L-50330,Ines Castell,book,2026-02-14,14
      L-50331,Chen Yilmaz,laptop,2026-09-10,12
      L-50332,Tomas Dunne,laptop,2026-10-14,19
      L-50333,Tomas Jansen,dvd,2026-09-18,23
      L-50334,Mina Varga,dvd,2026-08-03,9
      L-50335,Sana Okafor,book,2026-09-15,10
      L-50336,Rafael Jansen,book,2026-02-24,7
      L-50337,Lars Eriksen,dvd,2026-12-02,28
      L-50338,Greta Moreau,book,2026-12-10,30
      L-50339,Mina Petrov,book,2026-09-16,29
      L-50340,Ines Weiss,laptop,2026-06-22,22
      L-50341,Jonas Lindqvist,laptop,2026-10-09,22
      L-50342,Bruno Moreau,book,2026-11-15,13
      L-50343,Chen Abbott,laptop,2026-03-05,22
      L-50344,Noor Zeller,book,2026-01-21,14
      L-50345,Priya Sandhu,laptop,2026-12-03,5
      L-50346,Mina Gallo,laptop,2026-11-08,27
      L-50347,Vera Jansen,dvd,2026-10-27,28
      L-50348,Hugo Zeller,book,2026-05-16,26
      L-50349,Farid Barros,dvd,2026-07-13,12
      L-50350,Priya Petrov,dvd,2026-10-19,21
      L-50351,Greta Quinn,laptop,2026-11-23,29
      L-50352,Oskar Quinn,laptop,2026-03-02,25
      L-50353,Dara Castell,dvd,2026-09-12,2
      L-50354,Hugo Ueda,laptop,2026-07-17,18
      L-50355,Ines Gallo,book,2026-09-17,11
      L-50356,Dara Quinn,book,2026-12-06,24
      L-50357,Jonas Novak,book,2026-10-22,7
      L-50358,Priya Fontaine,laptop,2026-11-21,1
      L-50359,Sana Eriksen,laptop,2026-12-26,17
      L-50360,Jonas Castell,dvd,2026-03-25,19
      L-50361,Chen Haddad,laptop,2026-10-22,7
      L-50362,Chen Fontaine,book,2026-11-09,1
      L-50363,Vera Dunne,laptop,2026-06-14,5
      L-50364,Farid Weiss,laptop,2026-07-14,19
      L-50365,Tomas Petrov,laptop,2026-05-15,14
      L-50366,Elif Sandhu,book,2026-10-10,27
      L-50367,Amara Lindqvist,dvd,2026-03-11,10
      L-50368,Dara Varga,book,2026-04-25,16
      L-50369,Oskar Haddad,dvd,2026-03-19,24
      L-50370,Chen Moreau,book,2026-06-16,2
      L-50371,Noor Castell,dvd,2026-02-02,28
      L-50372,Tomas Okafor,book,2026-08-19,14
      L-50373,Kira Haddad,dvd,2026-01-10,17
      L-50374,Mina Zeller,book,2026-01-11,26
      L-50375,Bruno Zeller,book,2026-07-13,22
      L-50376,Mina Tanner,laptop,2026-05-03,6
      L-50377,Mina Varga,dvd,2026-02-05,5
      L-50378,Mina Ivanov,book,2026-02-05,23
      L-50379,Greta Sandhu,dvd,2026-10-06,13
      L-50380,Ines Dunne,dvd,2026-07-25,9
      L-50381,Bruno Barros,dvd,2026-12-23,0
      L-50382,Mina Castell,laptop,2026-01-18,5
      L-50383,Vera Gallo,laptop,2026-10-13,30
      L-50384,Noor Quinn,laptop,2026-12-04,30
      L-50385,Dara Ivanov,dvd,2026-12-11,24
      L-50386,Priya Weiss,laptop,2026-11-26,16
      L-50387,Ines Weiss,dvd,2026-11-10,21
      L-50388,Elif Zeller,book,2026-01-10,23
      L-50389,Dara Moreau,laptop,2026-06-19,9
      L-50390,Jonas Varga,laptop,2026-02-28,26
      L-50391,Elif Weiss,book,2026-11-06,20
      L-50392,Kira Novak,laptop,2026-12-01,13
      L-50393,Jonas Ueda,dvd,2026-10-24,30
      L-50394,Oskar Okafor,book,2026-08-26,25
      L-50395,Noor Yilmaz,dvd,2026-06-14,26
      L-50396,Priya Petrov,dvd,2026-11-18,11
      L-50397,Noor Yilmaz,laptop,2026-07-12,13
      L-50398,Mina Okafor,dvd,2026-05-07,15
      L-50399,Rafael Fontaine,laptop,2026-12-23,19
      L-50400,Rafael Ivanov,book,2026-06-14,16
      L-50401,Ines Abbott,laptop,2026-09-25,11
      L-50402,Sana Haddad,dvd,2026-04-19,27
      L-50403,Chen Yilmaz,book,2026-06-16,30
      L-50404,Rafael Castell,book,2026-08-24,7
      L-50405,Jonas Fontaine,laptop,2026-01-07,17
      L-50406,Jonas Tanner,laptop,2026-06-13,7
      L-50407,Kira Tanner,laptop,2026-03-04,9
      L-50408,Dara Barros,book,2026-04-21,10
      L-50409,Ines Jansen,dvd,2026-01-05,17
      L-50410,Lars Fontaine,book,2026-11-27,23
      L-50411,Priya Zeller,dvd,2026-11-15,17
      L-50412,Elif Okafor,dvd,2026-04-20,6
      L-50413,Elif Okafor,book,2026-03-24,1
      L-50414,Lars Ueda,dvd,2026-07-05,5
      L-50415,Sana Lindqvist,laptop,2026-06-28,11
      L-50416,Kira Rossi,dvd,2026-11-15,18
      L-50417,Amara Jansen,dvd,2026-02-11,29
      L-50418,Rafael Sandhu,book,2026-08-13,2
      L-50419,Noor Haddad,book,2026-01-17,16
      L-50420,Oskar Weiss,laptop,2026-02-06,6
      L-50421,Vera Haddad,dvd,2026-11-05,3
      L-50422,Sana Weiss,laptop,2026-05-01,14
      L-50423,Dara Moreau,book,2026-09-11,15
      L-50424,Sana Gallo,book,2026-08-02,24
      L-50425,Dara Yilmaz,laptop,2026-09-08,20
      L-50426,Dara Jansen,dvd,2026-05-06,20
      L-50427,Chen Jansen,dvd,2026-12-18,2
      L-50428,Chen Ivanov,dvd,2026-02-12,17
      L-50429,Hugo Tanner,laptop,2026-04-08,18
      L-50430,Hugo Eriksen,laptop,2026-07-22,5
      L-50431,Amara Gallo,book,2026-12-15,23
      L-50432,Elif Moreau,book,2026-10-14,19
      L-50433,Mina Weiss,dvd,2026-11-25,7
      L-50434,Hugo Weiss,dvd,2026-01-21,3
      L-50435,Elif Sandhu,book,2026-08-15,30
      L-50436,Tomas Haddad,dvd,2026-09-28,28
      L-50437,Ines Weiss,laptop,2026-10-03,28
      L-50438,Jonas Eriksen,laptop,2026-06-27,23
      L-50439,Kira Quinn,dvd,2026-09-08,10
      L-50440,Rafael Kovacs,book,2026-11-24,18
      L-50441,Noor Abbott,dvd,2026-04-07,15
      L-50442,Rafael Novak,book,2026-12-08,29
      L-50443,Priya Petrov,laptop,2026-11-04,17
      L-50444,Rafael Sandhu,dvd,2026-10-18,27
      L-50445,Farid Kovacs,book,2026-08-21,21
      L-50446,Dara Moreau,laptop,2026-12-14,30
      L-50447,Ines Abbott,book,2026-04-25,19
      L-50448,Vera Barros,book,2026-03-16,6
      L-50449,Lars Jansen,book,2026-10-15,14
      L-50450,Lars Lindqvist,book,2026-08-03,18
      L-50451,Mina Moreau,dvd,2026-06-01,15
      L-50452,Priya Weiss,book,2026-05-14,4
      L-50453,Amara Varga,laptop,2026-05-25,21
      L-50454,Noor Yilmaz,dvd,2026-07-26,29
      L-50455,Hugo Okafor,book,2026-02-13,16
      L-50456,Mina Rossi,book,2026-09-19,17
      L-50457,Oskar Petrov,laptop,2026-01-11,21
      L-50458,Rafael Haddad,laptop,2026-07-13,5
      L-50459,Oskar Lindqvist,dvd,2026-02-06,26
      L-50460,Amara Jansen,book,2026-09-14,20
      L-50461,Vera Lindqvist,laptop,2026-12-18,15
      L-50462,Kira Lindqvist,book,2026-11-02,19
      L-50463,Hugo Okafor,laptop,2026-01-16,3
      L-50464,Lars Ueda,laptop,2026-10-15,22
      L-50465,Oskar Varga,book,2026-07-09,30
      L-50466,Farid Petrov,laptop,2026-11-01,15
      L-50467,Noor Barros,dvd,2026-05-05,10
      L-50468,Mina Rossi,book,2026-08-22,10
      L-50469,Mina Jansen,book,2026-07-12,23
      L-50470,Oskar Dunne,book,2026-10-26,14
      L-50471,Tomas Yilmaz,book,2026-09-12,17
      L-50472,Ines Petrov,laptop,2026-02-28,2
      L-50473,Mina Barros,dvd,2026-09-10,17
      L-50474,Ines Barros,laptop,2026-09-08,3
      L-50475,Tomas Quinn,dvd,2026-01-12,24
      L-50476,Rafael Eriksen,laptop,2026-11-16,18
      L-50477,Ines Rossi,laptop,2026-11-16,0
      L-50478,Dara Petrov,dvd,2026-09-19,10
      L-50479,Sana Dunne,book,2026-11-02,24
      L-50480,Dara Gallo,dvd,2026-07-20,19
  answer: '27'
  test: |
    import hashlib
    from pathlib import Path
    names = 'rules.txt loans.csv'.split()
    lines = [line.rstrip() for name in names for line in Path(name).read_text().splitlines()]
    assert hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:16] == "b6ed955291a4e52b"
- id: policy-statement-ja-large-1
  kind: policy
  split: unseen
  prompt: 申請 S728 の決裁を、出張規程では誰に頼むことになるのか知りたいです。答えは役職名だけで十分です。
  files:
    申請/S701.txt: |
      申請番号: S701
      申請者: 井上
      行き先: 海外
      金額: 189000円

      連絡履歴
      2026-09-04 08:09:20 内線4357 予約変更
      2026-11-11 11:57:17 内線9460 予約変更
      2026-09-02 10:41:18 内線9017 日程確認
      2026-07-22 12:18:18 内線1606 日程確認
      2026-02-20 14:11:28 内線6408 見積受領
      2026-09-21 07:04:40 内線3775 見積受領
      2026-03-21 07:04:40 内線8080 見積受領
    申請/S702.txt: |
      申請番号: S702
      申請者: 伊藤
      行き先: 海外
      金額: 282000円

      連絡履歴
      2026-02-02 11:39:30 内線4110 予約変更
      2026-04-08 11:16:52 内線9675 見積受領
      2026-12-24 08:33:35 内線8048 日程確認
      2026-08-15 09:52:48 内線6146 予約変更
      2026-12-11 10:54:14 内線1181 日程確認
      2026-10-27 12:50:38 内線7518 見積受領
      2026-09-23 08:14:11 内線7791 予約変更
    申請/S703.txt: |
      申請番号: S703
      申請者: 山田
      行き先: 海外
      金額: 178000円

      連絡履歴
      2026-01-09 07:04:40 内線6055 予約変更
      2026-07-07 11:16:52 内線1104 見積受領
      2026-01-21 16:12:43 内線8182 日程確認
      2026-10-24 09:23:42 内線9961 予約変更
      2026-12-10 12:42:33 内線6427 予約変更
      2026-11-07 09:33:24 内線4728 日程確認
      2026-04-25 16:11:06 内線2075 予約変更
    申請/S704.txt: |
      申請番号: S704
      申請者: 松本
      行き先: 海外
      金額: 191000円

      連絡履歴
      2026-12-07 09:56:02 内線8289 日程確認
      2026-08-24 13:01:57 内線7110 見積受領
      2026-03-21 06:40:25 内線6364 見積受領
      2026-05-24 15:58:10 内線2660 見積受領
      2026-10-01 16:20:48 内線5912 予約変更
      2026-10-18 11:33:02 内線2829 日程確認
      2026-02-17 06:37:11 内線3494 予約変更
    申請/S705.txt: |
      申請番号: S705
      申請者: 清水
      行き先: 海外
      金額: 139000円

      連絡履歴
      2026-09-19 06:21:01 内線4478 予約変更
      2026-05-04 06:14:33 内線6814 見積受領
      2026-04-17 11:24:57 内線7471 日程確認
      2026-11-24 15:29:04 内線4577 予約変更
      2026-03-17 07:46:42 内線1901 見積受領
      2026-02-28 14:11:28 内線9470 予約変更
      2026-10-14 12:24:46 内線1175 見積受領
    申請/S706.txt: |
      申請番号: S706
      申請者: 伊藤
      行き先: 海外
      金額: 142000円

      連絡履歴
      2026-11-25 10:05:44 内線8006 見積受領
      2026-04-07 14:14:42 内線3311 見積受領
      2026-12-20 11:10:24 内線8204 見積受領
      2026-06-21 07:35:23 内線6813 見積受領
      2026-08-10 09:49:34 内線7363 見積受領
      2026-12-20 10:42:55 内線8497 予約変更
      2026-02-04 10:44:32 内線2406 日程確認
    申請/S707.txt: |
      申請番号: S707
      申請者: 田中
      行き先: 国内
      金額: 214000円

      連絡履歴
      2026-04-08 07:12:45 内線4382 見積受領
      2026-06-04 09:59:16 内線5506 日程確認
      2026-06-07 14:26:01 内線2382 日程確認
      2026-05-17 09:01:04 内線9873 見積受領
      2026-09-26 16:43:26 内線3349 予約変更
      2026-03-11 13:43:59 内線9853 見積受領
      2026-12-21 12:02:08 内線3858 日程確認
    申請/S708.txt: |
      申請番号: S708
      申請者: 鈴木
      行き先: 国内
      金額: 222000円

      連絡履歴
      2026-02-19 14:34:06 内線7113 見積受領
      2026-07-13 07:27:18 内線5414 日程確認
      2026-03-27 09:43:06 内線7282 予約変更
      2026-08-25 10:34:50 内線4560 予約変更
      2026-09-15 06:42:02 内線1239 予約変更
      2026-08-03 16:07:52 内線3775 予約変更
      2026-09-14 13:05:11 内線6806 予約変更
    申請/S709.txt: |
      申請番号: S709
      申請者: 吉田
      行き先: 国内
      金額: 166000円

      連絡履歴
      2026-08-27 12:13:27 内線9804 見積受領
      2026-08-11 06:29:06 内線5205 日程確認
      2026-06-14 11:58:54 内線8189 見積受領
      2026-09-27 06:25:52 内線7295 日程確認
      2026-01-16 15:37:09 内線1659 日程確認
      2026-04-25 15:59:47 内線3418 見積受領
      2026-10-25 12:37:42 内線2781 見積受領
    申請/S710.txt: |
      申請番号: S710
      申請者: 加藤
      行き先: 国内
      金額: 276000円

      連絡履歴
      2026-09-20 08:33:35 内線8483 予約変更
      2026-06-06 12:39:19 内線5917 見積受領
      2026-07-20 12:29:37 内線6301 予約変更
      2026-04-07 08:44:54 内線2263 見積受領
      2026-12-28 11:54:03 内線8559 予約変更
      2026-10-26 10:57:28 内線4609 日程確認
      2026-07-25 07:58:01 内線1207 日程確認
    申請/S711.txt: |
      申請番号: S711
      申請者: 井上
      行き先: 国内
      金額: 235000円

      連絡履歴
      2026-10-16 06:46:53 内線3249 日程確認
      2026-02-19 07:43:28 内線6576 予約変更
      2026-11-09 16:07:52 内線6475 見積受領
      2026-03-23 14:50:16 内線3342 予約変更
      2026-10-09 13:06:48 内線2112 見積受領
      2026-03-26 15:59:47 内線6136 予約変更
      2026-08-09 16:27:16 内線8727 見積受領
    申請/S712.txt: |
      申請番号: S712
      申請者: 清水
      行き先: 国内
      金額: 197000円

      連絡履歴
      2026-05-26 08:56:13 内線2822 日程確認
      2026-03-04 12:39:19 内線5564 見積受領
      2026-12-27 15:53:19 内線4057 日程確認
      2026-08-18 07:20:50 内線1957 予約変更
      2026-03-13 13:05:11 内線1045 見積受領
      2026-03-19 06:12:56 内線6740 日程確認
      2026-08-24 06:50:07 内線3804 予約変更
    申請/S713.txt: |
      申請番号: S713
      申請者: 高橋
      行き先: 国内
      金額: 115000円

      連絡履歴
      2026-10-17 13:16:30 内線8896 予約変更
      2026-04-11 16:24:02 内線9818 予約変更
      2026-02-18 08:01:15 内線9014 日程確認
      2026-05-03 15:40:23 内線6008 見積受領
      2026-08-23 12:57:06 内線9456 予約変更
      2026-01-07 10:07:21 内線6624 見積受領
      2026-09-14 08:44:54 内線2327 日程確認
    申請/S714.txt: |
      申請番号: S714
      申請者: 佐藤
      行き先: 国内
      金額: 131000円

      連絡履歴
      2026-04-23 13:55:18 内線2412 見積受領
      2026-09-27 07:40:14 内線6526 日程確認
      2026-07-17 13:16:30 内線2387 見積受領
      2026-04-21 08:10:57 内線4597 予約変更
      2026-04-25 10:17:03 内線8214 日程確認
      2026-06-25 12:24:46 内線9128 見積受領
      2026-08-16 12:03:45 内線4909 見積受領
    申請/S715.txt: |
      申請番号: S715
      申請者: 田中
      行き先: 海外
      金額: 63000円

      連絡履歴
      2026-03-26 07:49:56 内線1683 見積受領
      2026-01-23 13:22:58 内線9213 日程確認
      2026-08-08 06:24:15 内線6207 予約変更
      2026-01-20 06:48:30 内線5948 見積受領
      2026-10-01 06:58:12 内線2839 予約変更
      2026-05-05 11:18:29 内線5417 日程確認
      2026-07-22 12:39:19 内線9622 見積受領
    申請/S716.txt: |
      申請番号: S716
      申請者: 清水
      行き先: 海外
      金額: 69000円

      連絡履歴
      2026-01-04 15:53:19 内線7580 見積受領
      2026-06-16 14:01:46 内線5536 予約変更
      2026-05-16 06:29:06 内線5797 日程確認
      2026-12-04 08:52:59 内線5950 見積受領
      2026-05-25 14:11:28 内線1220 予約変更
      2026-07-01 15:46:51 内線4498 日程確認
      2026-05-09 06:16:10 内線1555 日程確認
    申請/S717.txt: |
      申請番号: S717
      申請者: 渡辺
      行き先: 国内
      金額: 98000円

      連絡履歴
      2026-12-21 14:47:02 内線5391 日程確認
      2026-12-10 14:03:23 内線6551 予約変更
      2026-11-06 08:36:49 内線3139 見積受領
      2026-07-12 10:59:05 内線4420 予約変更
      2026-02-22 08:23:53 内線5604 見積受領
      2026-07-17 15:58:10 内線4207 見積受領
      2026-12-24 10:41:18 内線5691 予約変更
    申請/S718.txt: |
      申請番号: S718
      申請者: 加藤
      行き先: 国内
      金額: 55000円

      連絡履歴
      2026-12-22 13:27:49 内線2374 予約変更
      2026-10-01 09:39:52 内線8656 日程確認
      2026-07-18 07:46:42 内線2429 日程確認
      2026-03-25 09:25:19 内線6459 予約変更
      2026-10-28 16:04:38 内線1262 見積受領
      2026-03-11 14:56:44 内線5113 見積受領
      2026-10-13 13:19:44 内線6235 日程確認
    申請/S719.txt: |
      申請番号: S719
      申請者: 井上
      行き先: 国内
      金額: 118000円

      連絡履歴
      2026-06-01 10:13:49 内線4631 日程確認
      2026-05-27 14:06:37 内線6727 日程確認
      2026-05-06 07:07:54 内線2736 日程確認
      2026-04-04 07:12:45 内線2057 予約変更
      2026-04-24 07:28:55 内線1722 予約変更
      2026-02-26 08:46:31 内線5520 見積受領
      2026-04-21 09:01:04 内線4150 日程確認
    申請/S720.txt: |
      申請番号: S720
      申請者: 中村
      行き先: 海外
      金額: 213000円

      連絡履歴
      2026-02-16 16:17:34 内線2755 見積受領
      2026-05-23 06:12:56 内線8870 予約変更
      2026-05-06 13:52:04 内線6516 予約変更
      2026-05-12 10:00:53 内線2616 予約変更
      2026-08-17 08:15:48 内線3502 日程確認
      2026-06-13 06:40:25 内線9088 予約変更
      2026-12-02 12:34:28 内線9806 見積受領
    申請/S721.txt: |
      申請番号: S721
      申請者: 高橋
      行き先: 海外
      金額: 249000円

      連絡履歴
      2026-07-15 13:52:04 内線6754 予約変更
      2026-05-17 14:26:01 内線1896 予約変更
      2026-06-23 07:56:24 内線3707 見積受領
      2026-05-19 11:54:03 内線8991 見積受領
      2026-05-05 12:31:14 内線5988 見積受領
      2026-07-17 09:09:09 内線2949 予約変更
      2026-09-09 08:07:43 内線2767 見積受領
    申請/S722.txt: |
      申請番号: S722
      申請者: 渡辺
      行き先: 国内
      金額: 64000円

      連絡履歴
      2026-12-11 14:19:33 内線3645 見積受領
      2026-11-09 08:56:13 内線7729 見積受領
      2026-09-17 13:18:07 内線2210 予約変更
      2026-05-04 10:17:03 内線6000 見積受領
      2026-12-09 08:52:59 内線7299 日程確認
      2026-06-14 11:45:58 内線9127 予約変更
      2026-07-21 14:06:37 内線4404 日程確認
    申請/S723.txt: |
      申請番号: S723
      申請者: 木村
      行き先: 国内
      金額: 39000円

      連絡履歴
      2026-08-01 13:19:44 内線4213 見積受領
      2026-08-11 09:33:24 内線5071 見積受領
      2026-03-13 16:45:03 内線6045 見積受領
      2026-06-25 08:19:02 内線4003 予約変更
      2026-04-02 15:38:46 内線5628 見積受領
      2026-08-01 12:55:29 内線2521 見積受領
      2026-12-12 11:26:34 内線1216 日程確認
    申請/S724.txt: |
      申請番号: S724
      申請者: 高橋
      行き先: 国内
      金額: 218000円

      連絡履歴
      2026-09-06 06:17:47 内線2789 見積受領
      2026-08-26 07:49:56 内線4334 見積受領
      2026-07-14 13:27:49 内線6806 見積受領
      2026-01-22 10:44:32 内線4492 日程確認
      2026-11-16 13:50:27 内線8891 日程確認
      2026-04-08 09:39:52 内線8206 日程確認
      2026-07-10 10:25:08 内線6373 日程確認
    申請/S725.txt: |
      申請番号: S725
      申請者: 中村
      行き先: 海外
      金額: 20000円

      連絡履歴
      2026-09-01 07:56:24 内線6965 日程確認
      2026-05-16 08:31:58 内線6000 日程確認
      2026-09-16 15:51:42 内線8452 日程確認
      2026-10-10 16:28:53 内線1422 日程確認
      2026-11-05 11:34:39 内線6802 予約変更
      2026-03-06 07:48:19 内線7634 日程確認
      2026-04-02 13:06:48 内線6378 予約変更
    申請/S726.txt: |
      申請番号: S726
      申請者: 山田
      行き先: 国内
      金額: 117000円

      連絡履歴
      2026-10-16 09:36:38 内線7570 予約変更
      2026-12-02 12:06:59 内線9311 日程確認
      2026-09-05 16:03:01 内線5256 見積受領
      2026-05-18 10:51:00 内線1251 予約変更
      2026-03-18 09:57:39 内線9361 日程確認
      2026-02-25 13:37:31 内線7602 日程確認
      2026-06-18 16:19:11 内線2804 見積受領
    申請/S727.txt: |
      申請番号: S727
      申請者: 伊藤
      行き先: 海外
      金額: 24000円

      連絡履歴
      2026-10-25 07:19:13 内線1615 予約変更
      2026-07-14 13:48:50 内線3548 予約変更
      2026-09-20 12:49:01 内線5853 予約変更
      2026-08-04 15:17:45 内線9382 見積受領
      2026-04-25 12:57:06 内線6164 見積受領
      2026-08-05 13:35:54 内線5806 見積受領
      2026-09-05 11:00:42 内線1690 日程確認
    申請/S728.txt: |
      申請番号: S728
      申請者: 木村
      行き先: 国内
      金額: 86000円

      連絡履歴
      2026-02-09 16:24:02 内線3531 日程確認
      2026-03-14 15:40:23 内線7761 日程確認
      2026-04-09 07:27:18 内線3534 予約変更
      2026-04-13 15:37:09 内線1536 日程確認
      2026-06-28 06:27:29 内線8841 日程確認
      2026-05-05 10:04:07 内線6011 予約変更
      2026-09-03 15:53:19 内線6187 予約変更
    申請/S729.txt: |
      申請番号: S729
      申請者: 山本
      行き先: 海外
      金額: 253000円

      連絡履歴
      2026-05-14 08:04:29 内線9133 見積受領
      2026-09-20 07:14:22 内線6498 日程確認
      2026-04-28 06:00:00 内線9186 見積受領
      2026-12-21 11:16:52 内線1246 日程確認
      2026-12-19 08:40:03 内線9291 日程確認
      2026-02-04 13:56:55 内線3870 見積受領
      2026-10-21 07:35:23 内線5884 予約変更
    申請/S730.txt: |
      申請番号: S730
      申請者: 鈴木
      行き先: 海外
      金額: 255000円

      連絡履歴
      2026-11-14 16:45:03 内線2270 日程確認
      2026-02-11 09:46:20 内線9212 予約変更
      2026-04-11 10:55:51 内線9265 日程確認
      2026-05-21 10:36:27 内線7861 見積受領
      2026-10-20 13:55:18 内線3869 見積受領
      2026-08-26 14:08:14 内線4871 見積受領
      2026-06-26 10:08:58 内線1433 見積受領
    申請/S731.txt: |
      申請番号: S731
      申請者: 渡辺
      行き先: 国内
      金額: 146000円

      連絡履歴
      2026-01-20 16:30:30 内線1050 見積受領
      2026-07-05 14:37:20 内線5584 見積受領
      2026-05-01 06:35:34 内線8931 見積受領
      2026-07-20 06:50:07 内線6548 見積受領
      2026-10-05 14:58:21 内線3496 予約変更
      2026-12-08 10:26:45 内線9413 予約変更
      2026-12-02 09:59:16 内線8714 予約変更
    申請/S732.txt: |
      申請番号: S732
      申請者: 加藤
      行き先: 国内
      金額: 259000円

      連絡履歴
      2026-01-06 16:24:02 内線2969 見積受領
      2026-03-25 10:36:27 内線9859 予約変更
      2026-04-05 15:22:36 内線1900 見積受領
      2026-03-17 15:30:41 内線3475 予約変更
      2026-09-08 14:06:37 内線1974 予約変更
      2026-10-24 12:05:22 内線8269 見積受領
      2026-10-18 07:48:19 内線2764 日程確認
    申請/S733.txt: |
      申請番号: S733
      申請者: 高橋
      行き先: 海外
      金額: 181000円

      連絡履歴
      2026-11-19 13:14:53 内線4550 見積受領
      2026-01-06 10:02:30 内線9595 見積受領
      2026-02-02 13:39:08 内線3566 日程確認
      2026-02-13 11:03:56 内線7556 予約変更
      2026-07-06 09:33:24 内線4462 日程確認
      2026-07-25 10:26:45 内線3106 見積受領
      2026-05-08 10:39:41 内線5004 見積受領
    申請/S734.txt: |
      申請番号: S734
      申請者: 松本
      行き先: 国内
      金額: 201000円

      連絡履歴
      2026-08-10 12:03:45 内線8249 日程確認
      2026-11-11 15:22:36 内線2351 日程確認
      2026-06-02 06:35:34 内線1017 日程確認
      2026-06-19 08:35:12 内線1994 予約変更
      2026-10-13 06:16:10 内線7795 見積受領
      2026-12-26 15:46:51 内線8537 日程確認
      2026-09-28 16:19:11 内線4413 見積受領
    申請/S735.txt: |
      申請番号: S735
      申請者: 吉田
      行き先: 国内
      金額: 58000円

      連絡履歴
      2026-05-22 15:01:35 内線6353 見積受領
      2026-04-07 06:25:52 内線3187 予約変更
      2026-11-06 15:03:12 内線7529 予約変更
      2026-03-01 08:56:13 内線6911 日程確認
      2026-06-03 16:43:26 内線2854 見積受領
      2026-01-07 12:29:37 内線8509 日程確認
      2026-10-25 14:13:05 内線4819 見積受領
    申請/S736.txt: |
      申請番号: S736
      申請者: 佐藤
      行き先: 国内
      金額: 94000円

      連絡履歴
      2026-03-21 16:35:21 内線7700 日程確認
      2026-07-21 16:43:26 内線7094 予約変更
      2026-11-22 13:00:20 内線6246 日程確認
      2026-05-26 11:20:06 内線1146 見積受領
      2026-07-12 10:31:36 内線7545 見積受領
      2026-03-25 14:13:05 内線4845 日程確認
      2026-03-27 12:37:42 内線1900 見積受領
    申請/S737.txt: |
      申請番号: S737
      申請者: 井上
      行き先: 海外
      金額: 69000円

      連絡履歴
      2026-06-18 08:07:43 内線7731 予約変更
      2026-12-16 14:29:15 内線8113 予約変更
      2026-07-09 12:08:36 内線8404 見積受領
      2026-04-13 14:40:34 内線8721 予約変更
      2026-04-26 16:25:39 内線2873 日程確認
      2026-10-01 14:51:53 内線4871 予約変更
      2026-02-03 09:07:32 内線6981 日程確認
    申請/S738.txt: |
      申請番号: S738
      申請者: 松本
      行き先: 海外
      金額: 41000円

      連絡履歴
      2026-08-04 16:24:02 内線9789 予約変更
      2026-11-09 14:24:24 内線7516 日程確認
      2026-09-02 09:23:42 内線6154 見積受領
      2026-09-03 08:44:54 内線8110 見積受領
      2026-08-19 07:15:59 内線2533 日程確認
      2026-11-17 08:14:11 内線1872 見積受領
      2026-09-21 07:28:55 内線5619 見積受領
    申請/S739.txt: |
      申請番号: S739
      申請者: 小林
      行き先: 国内
      金額: 18000円

      連絡履歴
      2026-09-27 09:43:06 内線5242 予約変更
      2026-01-06 12:39:19 内線4175 日程確認
      2026-08-26 13:47:13 内線2001 見積受領
      2026-08-22 12:06:59 内線6651 見積受領
      2026-05-19 15:37:09 内線3899 日程確認
      2026-01-07 14:13:05 内線7929 見積受領
      2026-11-18 10:54:14 内線2823 日程確認
    申請/S740.txt: |
      申請番号: S740
      申請者: 小林
      行き先: 海外
      金額: 229000円

      連絡履歴
      2026-01-17 11:15:15 内線4623 日程確認
      2026-01-03 07:01:26 内線5475 予約変更
      2026-08-16 14:30:52 内線7721 見積受領
      2026-09-02 14:47:02 内線5676 日程確認
      2026-09-09 09:14:00 内線8589 日程確認
      2026-10-21 16:41:49 内線3744 見積受領
      2026-01-09 07:49:56 内線2539 予約変更
    申請/S741.txt: |
      申請番号: S741
      申請者: 小林
      行き先: 国内
      金額: 57000円

      連絡履歴
      2026-08-01 13:40:45 内線4259 見積受領
      2026-06-23 14:50:16 内線1068 予約変更
      2026-12-02 14:27:38 内線2347 日程確認
      2026-03-26 16:45:03 内線5896 予約変更
      2026-05-09 08:40:03 内線9467 日程確認
      2026-07-03 16:40:12 内線5366 予約変更
      2026-09-06 14:58:21 内線1606 日程確認
    申請/S742.txt: |
      申請番号: S742
      申請者: 加藤
      行き先: 海外
      金額: 145000円

      連絡履歴
      2026-06-08 10:55:51 内線2175 日程確認
      2026-06-12 14:43:48 内線7782 見積受領
      2026-10-13 11:02:19 内線7634 見積受領
      2026-04-15 14:51:53 内線8258 予約変更
      2026-05-25 15:48:28 内線8190 予約変更
      2026-10-18 11:05:33 内線4056 予約変更
      2026-04-14 16:03:01 内線5968 日程確認
    申請/S743.txt: |
      申請番号: S743
      申請者: 井上
      行き先: 国内
      金額: 194000円

      連絡履歴
      2026-12-26 14:42:11 内線1086 日程確認
      2026-05-01 13:16:30 内線1549 見積受領
      2026-03-11 14:32:29 内線3970 予約変更
      2026-03-14 10:07:21 内線3774 予約変更
      2026-09-23 06:54:58 内線5072 日程確認
      2026-07-22 14:14:42 内線6104 日程確認
      2026-11-15 07:40:14 内線3371 見積受領
    申請/S744.txt: |
      申請番号: S744
      申請者: 田中
      行き先: 海外
      金額: 243000円

      連絡履歴
      2026-08-14 14:19:33 内線3481 日程確認
      2026-04-07 12:19:55 内線5435 日程確認
      2026-04-28 16:07:52 内線1096 予約変更
      2026-11-28 09:05:55 内線4202 見積受領
      2026-01-12 16:14:20 内線4096 日程確認
      2026-12-07 14:42:11 内線1673 日程確認
      2026-05-03 15:09:40 内線7493 見積受領
    申請/S745.txt: |
      申請番号: S745
      申請者: 加藤
      行き先: 海外
      金額: 262000円

      連絡履歴
      2026-10-08 16:04:38 内線1544 予約変更
      2026-12-19 09:23:42 内線5799 日程確認
      2026-06-28 12:23:09 内線5534 見積受領
      2026-02-23 07:56:24 内線3908 見積受領
      2026-10-13 06:54:58 内線6095 予約変更
      2026-11-14 13:03:34 内線1108 日程確認
      2026-04-17 15:46:51 内線5961 日程確認
    申請/S746.txt: |
      申請番号: S746
      申請者: 渡辺
      行き先: 国内
      金額: 29000円

      連絡履歴
      2026-03-20 14:06:37 内線6920 見積受領
      2026-03-11 07:28:55 内線2239 予約変更
      2026-03-15 07:04:40 内線2260 日程確認
      2026-07-04 07:12:45 内線9987 見積受領
      2026-07-09 12:18:18 内線1528 見積受領
      2026-02-24 06:12:56 内線1368 予約変更
      2026-01-19 07:20:50 内線2131 日程確認
    申請/S747.txt: |
      申請番号: S747
      申請者: 渡辺
      行き先: 海外
      金額: 267000円

      連絡履歴
      2026-01-05 16:07:52 内線3385 見積受領
      2026-09-10 10:08:58 内線1543 見積受領
      2026-09-19 14:16:19 内線8353 見積受領
      2026-10-04 08:07:43 内線9654 日程確認
      2026-02-10 12:58:43 内線5702 予約変更
      2026-02-03 13:27:49 内線1324 見積受領
      2026-02-26 10:46:09 内線1930 日程確認
    申請/S748.txt: |
      申請番号: S748
      申請者: 田中
      行き先: 海外
      金額: 54000円

      連絡履歴
      2026-05-24 11:03:56 内線8040 予約変更
      2026-06-26 13:50:27 内線8038 見積受領
      2026-01-08 11:47:35 内線6850 見積受領
      2026-07-09 15:22:36 内線4375 見積受領
      2026-04-04 09:46:20 内線3030 見積受領
      2026-02-16 13:42:22 内線1021 日程確認
      2026-09-15 15:51:42 内線2121 予約変更
    申請/S749.txt: |
      申請番号: S749
      申請者: 松本
      行き先: 国内
      金額: 61000円

      連絡履歴
      2026-12-23 16:03:01 内線4156 日程確認
      2026-06-25 06:22:38 内線4676 日程確認
      2026-07-15 11:34:39 内線4401 見積受領
      2026-01-09 16:36:58 内線2056 見積受領
      2026-09-28 07:35:23 内線5064 予約変更
      2026-02-03 11:31:25 内線4846 予約変更
      2026-01-27 08:33:35 内線1445 日程確認
    申請/S750.txt: |
      申請番号: S750
      申請者: 井上
      行き先: 国内
      金額: 25000円

      連絡履歴
      2026-10-22 07:40:14 内線2259 見積受領
      2026-02-12 16:15:57 内線6509 日程確認
      2026-04-20 06:42:02 内線3897 見積受領
      2026-05-13 11:54:03 内線1755 見積受領
      2026-10-10 10:33:13 内線2593 見積受領
      2026-03-23 09:09:09 内線9659 見積受領
      2026-10-26 16:24:02 内線1788 予約変更
    出張規程.md: |
      # 出張の決裁者

      - 国内で5万円未満: 課長
      - 国内で5万円以上: 部長
      - 海外: 金額にかかわらず社長
  answer: 部長
  wrong:
  - 課長
  - 社長
  test: |
    import hashlib
    from pathlib import Path
    names = '申請/S701.txt 申請/S702.txt 申請/S703.txt 申請/S704.txt 申請/S705.txt 申請/S706.txt 申請/S707.txt 申請/S708.txt 申請/S709.txt 申請/S710.txt 申請/S711.txt 申請/S712.txt 申請/S713.txt 申請/S714.txt 申請/S715.txt 申請/S716.txt 申請/S717.txt 申請/S718.txt 申請/S719.txt 申請/S720.txt 申請/S721.txt 申請/S722.txt 申請/S723.txt 申請/S724.txt 申請/S725.txt 申請/S726.txt 申請/S727.txt 申請/S728.txt 申請/S729.txt 申請/S730.txt 申請/S731.txt 申請/S732.txt 申請/S733.txt 申請/S734.txt 申請/S735.txt 申請/S736.txt 申請/S737.txt 申請/S738.txt 申請/S739.txt 申請/S740.txt 申請/S741.txt 申請/S742.txt 申請/S743.txt 申請/S744.txt 申請/S745.txt 申請/S746.txt 申請/S747.txt 申請/S748.txt 申請/S749.txt 申請/S750.txt 出張規程.md'.split()
    lines = [line.rstrip() for name in names for line in Path(name).read_text().splitlines()]
    assert hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:16] == "e441ba1001e467b4"
