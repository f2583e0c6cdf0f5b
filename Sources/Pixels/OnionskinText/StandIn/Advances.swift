/// The measured widths of San Francisco and Helvetica, in ems.
enum Advances {
  private static let systemUnit = 1.0 / 2048
  private static let helveticaUnit = 1.0 / 1000
  private static let firstCode: UInt8 = 0x20

  /// San Francisco's advance for a printable ASCII character, without tracking.
  /// - Parameters:
  ///   - code: The character.
  ///   - boldness: 0 for regular, 1 for bold and 2 for black.
  ///   - display: 0 for the design of small sizes, and 1 for that of large ones.
  static func system(_ code: UInt8, boldness: Double, display: Double) -> Double {
    let index = Int(code - firstCode)
    let small = mix(textRegular[index], textBold[index], by: boldness)
    let large = mix(displayRegular[index], displayBold[index], by: boldness)
    return mix(small, large, by: display) * systemUnit
  }

  static func helvetica(_ code: UInt8, boldness: Double) -> Double {
    let index = Int(code - firstCode)
    return mix(helveticaRegular[index], helveticaBold[index], by: boldness) * helveticaUnit
  }

  /// How far San Francisco has gone, at a size, from its design for text to that for display.
  static func display(atSize size: Double) -> Double {
    interpolate([0, 1.0 / 11, 9.0 / 11, 1], over: [17, 19, 24, 28], at: size)
  }

  /// What San Francisco adds to each advance at a size.
  static func tracking(atSize size: Double) -> Double {
    interpolate(trackings, over: trackedSizes, at: size) * systemUnit
  }

  /// What is added between two characters of the system font. The amounts are our own.
  static func kerning(_ first: Character, _ second: Character, display: Double) -> Double {
    guard let amount = pairs[String([first, second])] else { return 0 }
    return amount * mix(1, displayKerning, by: display) * systemUnit
  }

  private static func interpolate(_ values: [Double], over knots: [Double], at x: Double) -> Double
  {
    guard let next = knots.firstIndex(where: { $0 > x }) else { return values[values.count - 1] }
    guard next > 0 else { return values[0] }
    let share = (x - knots[next - 1]) / (knots[next] - knots[next - 1])
    return mix(values[next - 1], values[next], by: share)
  }

  private static func numbers(_ list: String) -> [Double] {
    list.split(whereSeparator: \.isWhitespace).compactMap { Double($0) }
  }

  private static let trackedSizes = numbers(
    "6 8 9 10 11 12 13 14 15 16 17 20 22 24 26 28 30 32 34 36 40 48 60 72 80")
  private static let trackings = numbers(
    "82 52 38 24 12 0 -12 -22 -32 -40 -52 -46 -24 6 17 28 27 26 24 21 19 15 9 4 0")

  /// How much more tightly pairs are kerned in the design for display.
  private static let displayKerning = 1.4
  /// Each of the first characters before each of the second, and the amount.
  private static let kernedClasses = """
    A TVY -140,TVY A -140,A W -90,W A -90,FP A -110,L TVY -170,T acdegoqs -160,Y acdegoq -140,\
    VW acdegoq -70,T i -20,S T -30,aeo vy -40,vy ceo -40,o wx -35,wx eo -35,fr o -30
    """
  private static let pairs: [String: Double] = {
    var pairs: [String: Double] = [:]
    for entry in kernedClasses.split(separator: ",") {
      let fields = entry.split(separator: " ")
      for first in fields[0] {
        for second in fields[1] { pairs[String([first, second])] = Double(fields[2]) }
      }
    }
    return pairs
  }()

  // Each lists U+0020 to U+007E.
  private static let textRegular = numbers(
    """
    576 637 978 1290 1290 1895 1457 608 782 782 966 1290 608 966 608 624 1290 950 1236 1284 1318
    1266 1304 1166 1308 1304 608 608 1290 1290 1290 1050 1880 1380 1346 1466 1488 1220 1172 1529
    1520 548 1102 1349 1163 1790 1520 1580 1301 1580 1338 1305 1298 1510 1380 1982 1390 1342 1355
    782 624 782 1290 1195 1024 1130 1258 1146 1258 1170 741 1248 1205 506 505 1112 518 1782 1195
    1210 1250 1248 780 1072 744 1195 1110 1586 1074 1112 1104 782 530 782 1290
    """)
  private static let textBold = numbers(
    """
    528 729.5 1165 1375 1375 2121 1524.5 712 878 878 992 1375 712 992 712 685 1402 1048 1317 1370
    1407 1358.5 1400 1238 1421 1400 712 712 1375 1375 1375 1141 1898.5 1500 1420 1518 1530.5
    1273.5 1223.5 1557 1604 652 1231 1452.5 1218 1856.5 1573 1610.5 1379.5 1610.5 1422 1382.5 1352
    1557 1477 2067 1494 1450 1383.5 878 685 878 1375 1284.5 1024 1207.5 1334 1203 1334 1230.5
    835.5 1321.5 1294.5 588 587.5 1231.5 604 1909 1284.5 1269 1325 1326 891 1160 845 1284.5 1193.5
    1735 1189 1223 1160 878 613 878 1375
    """)
  private static let displayRegular = numbers(
    """
    420 546 826 1238 1238 1655 1370 520 660 660 820 1238 440 878 440 572 1242 908 1159 1212 1238
    1198 1264 1120 1228 1264 440 440 1238 1238 1238 1002 1791 1301 1238 1405 1390 1131 1081 1447
    1432 460 1014 1230 1074 1702 1432 1498 1183 1498 1227 1215 1190 1426 1292 1892 1300 1254 1263
    660 572 660 1238 1079 1024 1028 1134 1026 1134 1049 622 1124 1104 422 420 994 418 1645 1079
    1087 1125 1124 631 953 617 1079 989 1465 959 996 958 660 442 660 1238
    """)
  private static let displayBold = numbers(
    """
    405 647.5 933 1307.5 1325 1823 1437 553 782 782 920 1325 493 903 493 620 1343 983 1235 1289.5
    1326 1280 1335.5 1171.5 1329 1335.5 493 493 1325 1325 1325 1093 1817.5 1417.5 1310 1458.5
    1433.5 1173.5 1122.5 1488.5 1494 542 1142.5 1337.5 1112 1763.5 1463 1541 1264.5 1540.5 1311
    1292.5 1232 1449 1389 1977 1403.5 1362 1292 782 620 782 1325 1179.5 1024 1120.5 1222 1115.5
    1219.5 1136.5 728.5 1214.5 1196.5 493 492 1101.5 496 1768 1179.5 1173 1215 1213.5 745 1054
    727.5 1179.5 1081.5 1618 1080.5 1103.5 1034.5 782 495 782 1325
    """)
  private static let helveticaRegular = numbers(
    """
    278 278 355 556 556 889 667 191 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556
    556 556 556 278 278 584 584 584 556 1015 667 667 722 722 667 611 778 722 278 500 667 556 833
    722 778 667 778 722 667 611 722 667 944 667 667 611 278 278 278 469 556 333 556 556 500 556
    556 278 556 556 222 222 500 222 833 556 556 556 556 333 500 278 556 500 722 500 500 500 334
    260 334 584
    """)
  private static let helveticaBold = numbers(
    """
    278 333 474 556 556 889 722 238 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556
    556 556 556 333 333 584 584 584 611 975 722 722 722 722 667 611 778 722 278 556 722 611 833
    722 778 667 778 722 667 611 722 667 944 667 667 611 333 278 333 584 556 333 556 611 556 611
    556 333 611 611 278 278 556 278 889 611 611 611 611 389 556 333 611 556 778 556 556 500 389
    280 389 584
    """)
}

/// The number that lies a share of the way from one to another.
func mix(_ start: Double, _ end: Double, by share: Double) -> Double {
  start + (end - start) * share
}
