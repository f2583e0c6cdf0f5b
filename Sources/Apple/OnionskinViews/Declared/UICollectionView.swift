// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// Declared, and not drawn: code that names these compiles, and one that would show is a finding.
// So the members, which are Apple's, only hold their values.

/// Gives a collection its items.
@preconcurrency @MainActor public protocol UICollectionViewDataSource: NSObjectProtocol {
  func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int)
    -> Int
  func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
    -> UICollectionViewCell
  func numberOfSections(in collectionView: UICollectionView) -> Int
  func collectionView(
    _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String,
    at indexPath: IndexPath
  ) -> UICollectionReusableView
}

extension UICollectionViewDataSource {
  public func numberOfSections(in collectionView: UICollectionView) -> Int { 1 }
  public func collectionView(
    _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String,
    at indexPath: IndexPath
  ) -> UICollectionReusableView { UICollectionReusableView() }
}

/// The delegate of a collection.
@preconcurrency @MainActor public protocol UICollectionViewDelegate: UIScrollViewDelegate {
  func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath)
  func collectionView(
    _ collectionView: UICollectionView, willDisplay cell: UICollectionViewCell,
    forItemAt indexPath: IndexPath)
  func collectionView(
    _ collectionView: UICollectionView, didEndDisplaying cell: UICollectionViewCell,
    forItemAt indexPath: IndexPath)
}

extension UICollectionViewDelegate {
  public func collectionView(
    _ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath
  ) {}
  public func collectionView(
    _ collectionView: UICollectionView, willDisplay cell: UICollectionViewCell,
    forItemAt indexPath: IndexPath
  ) {}
  public func collectionView(
    _ collectionView: UICollectionView, didEndDisplaying cell: UICollectionViewCell,
    forItemAt indexPath: IndexPath
  ) {}
}

/// Gives a flow layout its sizes.
@preconcurrency @MainActor
public protocol UICollectionViewDelegateFlowLayout: UICollectionViewDelegate {}

/// A grid of items. It is declared so that code compiles, but not drawn: showing one is a finding.
open class UICollectionView: UIScrollView {
  public enum ScrollDirection: Int, Sendable { case vertical, horizontal }

  public struct ScrollPosition: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static let top: Self = Self(rawValue: 1), centeredVertically: Self = Self(rawValue: 2),
      bottom: Self = Self(rawValue: 4), left: Self = Self(rawValue: 8),
      centeredHorizontally: Self = Self(rawValue: 16), right: Self = Self(rawValue: 32)
  }

  nonisolated public static let
    elementKindSectionHeader: String = "UICollectionElementKindSectionHeader",
    elementKindSectionFooter: String = "UICollectionElementKindSectionFooter"

  open var collectionViewLayout: UICollectionViewLayout
  open weak var dataSource: (any UICollectionViewDataSource)?
  open var backgroundView: UIView?
  open var allowsSelection: Bool = true, allowsMultipleSelection: Bool = false

  public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
    collectionViewLayout = layout
    super.init(frame: frame)
    layout.collectionView = self
    declare("UICollectionView")
  }

  public required init?(coder: NSCoder) { return nil }

  open var numberOfSections: Int { dataSource?.numberOfSections(in: self) ?? 1 }
  open var visibleCells: [UICollectionViewCell] { [] }
  open var indexPathsForVisibleItems: [IndexPath] { [] }
  open var indexPathsForSelectedItems: [IndexPath]? { [] }

  open func numberOfItems(inSection section: Int) -> Int {
    dataSource?.collectionView(self, numberOfItemsInSection: section) ?? 0
  }

  open func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {}
  open func register(_ nib: UINib?, forCellWithReuseIdentifier identifier: String) {}
  open func register(
    _ viewClass: AnyClass?, forSupplementaryViewOfKind elementKind: String,
    withReuseIdentifier identifier: String
  ) {}
  open func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
    -> UICollectionViewCell
  { UICollectionViewCell() }
  open func dequeueReusableSupplementaryView(
    ofKind elementKind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
  ) -> UICollectionReusableView { UICollectionReusableView() }
  open func visibleSupplementaryViews(ofKind elementKind: String) -> [UICollectionReusableView] {
    []
  }
  open func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? { nil }
  open func indexPath(for cell: UICollectionViewCell) -> IndexPath? { nil }
  open func indexPathForItem(at point: CGPoint) -> IndexPath? { nil }
  open func reloadData() {}
  open func insertItems(at indexPaths: [IndexPath]) {}
  open func deleteItems(at indexPaths: [IndexPath]) {}
  open func reloadItems(at indexPaths: [IndexPath]) {}
  open func reloadSections(_ sections: IndexSet) {}
  open func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {}
  open func deselectItem(at indexPath: IndexPath, animated: Bool) {}
  open func scrollToItem(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool)
  {}

  open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
    updates?()
    completion?(true)
  }
}

/// Places a collection's items.
open class UICollectionViewLayout: _MainActorObject {
  open internal(set) weak var collectionView: UICollectionView?
  open var collectionViewContentSize: CGSize { .zero }

  public override init() { super.init() }
  public required init?(coder: NSCoder) { return nil }

  open func prepare() {}
  open func invalidateLayout() {}
}

/// Places them in lines.
open class UICollectionViewFlowLayout: UICollectionViewLayout {
  nonisolated public static let automaticSize: CGSize = CGSize(
    width: CGFloat.greatestFiniteMagnitude, height: .greatestFiniteMagnitude)

  open var itemSize: CGSize = CGSize(width: 50, height: 50), estimatedItemSize: CGSize = .zero
  open var headerReferenceSize: CGSize = .zero, footerReferenceSize: CGSize = .zero
  open var minimumLineSpacing: CGFloat = 10, minimumInteritemSpacing: CGFloat = 10
  open var scrollDirection: UICollectionView.ScrollDirection = .vertical
  open var sectionInset: UIEdgeInsets = .zero
}

/// A part of a collection. By itself it is a plain view, and is drawn.
open class UICollectionReusableView: UIView {
  open var reuseIdentifier: String? { nil }

  open func prepareForReuse() {}
}

/// An item of a collection. By itself it is drawn.
open class UICollectionViewCell: UICollectionReusableView {
  public let contentView: UIView = UIView()
  open var isSelected: Bool = false { didSet { showSelection() } }
  open var isHighlighted: Bool = false { didSet { showSelection() } }
  open var backgroundView: UIView? { didSet { replace(oldValue) } }
  open var selectedBackgroundView: UIView? { didSet { replace(oldValue) } }

  public override init(frame: CGRect) {
    super.init(frame: frame)
    fill(with: contentView)
  }

  public required init?(coder: NSCoder) { return nil }

  private func replace(_ old: UIView?) {
    old?.removeFromSuperview()
    for case let view? in [selectedBackgroundView, backgroundView] {
      fill(with: view)
      sendSubviewToBack(view)
    }
    showSelection()
  }

  private func showSelection() { selectedBackgroundView?.isHidden = !isSelected && !isHighlighted }
}
