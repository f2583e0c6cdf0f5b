import OnionskinCatalog
import OnionskinCauses
import OnionskinFiles
import OnionskinGoldens
import OnionskinLayers
import TestSupport
import Testing

@MainActor @Suite("A description is the same on every machine") struct SamenessTests {
  /// The goldens were recorded by another process, and perhaps on another processor. One that has
  /// only gone out of date is no fault in a user's package, but here it shows that the same layers
  /// are now described otherwise: record it again, and raise the description's version.
  @Test func eachScenarioHasTheOneInItsGolden() throws {
    for scenario in Catalog.scenarios {
      let film = try scenario.film().recorded()()
      let description = try #require(film.record()).described().description
      let golden = try #require(
        FilmDescription(inFileAt: "\(packageRoot)/Goldens/\(scenario.name).png"))
      let isSame = try golden.encoded() == description.encoded()
      #expect(isSame, "\(scenario.name)")
    }
  }

  @Test func theLastDigitOfANumberChangesNothing() throws {
    let encodings = try [1.0 / 3, (1.0 / 3).nextUp].map { number in
      let film = try Film(
        Shot(size: CGSize(width: 40, height: 40), scale: 1, duration: 0.2, fps: 10)
      ) {
        let disc = $0.root.addDisc("disc", radius: 10 * number)
        disc.transform = CATransform3DMakeRotation(number, 0, 0, 1)
        disc.add(growth(duration: number, to: number), forKey: nil)
      }
      return try #require(film.recorded()().record()).described().description.encoded()
    }
    #expect(encodings[0] == encodings[1])
  }
}
