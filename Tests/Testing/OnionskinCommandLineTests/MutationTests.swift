import Fuzzing
import OnionskinFiles
import OnionskinSupport
import TestSupport
import Testing

/// A quick, seeded stand-in for Scripts/fuzz, with the inputs that fuzzing once found.
@Test(arguments: FuzzTarget.allCases) func mutatedInputIsTakenOrRefused(target: FuzzTarget) throws {
  var random = SeededRandom(seed: 1)
  func pick(_ count: Int) -> Int { Int(random.uniform(0, Double(count))) }
  let seeds = target.seeds
  for seed in seeds { try target.run(seed) }
  let finds = Folder(packageRoot + "/Tests/Fixtures/fuzz/" + target.rawValue)
  let mutants = (0..<150).map { _ in
    var bytes = seeds[pick(seeds.count)]
    for _ in 0...pick(3) {
      bytes[pick(bytes.count)] = pick(2) == 0 ? UInt8(pick(256)) : Array("09-e. ".utf8)[pick(6)]
    }
    return bytes
  }
  for bytes in try finds.files(where: { _ in true }).map({ try File.read(finds.path(of: $0)) })
    + mutants
  {
    do { try target.run(bytes) } catch {
      #expect("\(error)".hasSuffix("."), "A refusal is a sentence: \(error)")
    }
  }
}
