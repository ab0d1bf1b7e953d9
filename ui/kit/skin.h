#pragma once

#include "core/field/board.h"

#include <QCoreApplication>
#include <QImage>

namespace luofang {

/// The pictures of a player's own folder, which stand in for ours. See docs/skins.md.
class Skin {
    Q_DECLARE_TR_FUNCTIONS(Skin)

public:
    static constexpr int widestPicture = 8192;

    /// What cannot be used is left out, with a sentence in `faults`. No folder is no skin.
    static Skin load(const QString& folder);
    static const Skin& current();
    static void apply(Skin skin);

    /// Null without a tile sheet.
    [[nodiscard]] QImage tile(Cell cell) const;
    [[nodiscard]] QImage ghost() const { return tileAt(1); }
    [[nodiscard]] const QImage& background() const { return m_background; }
    /// Differs between tile sheets, and is 0 without one.
    [[nodiscard]] qint64 tilesKey() const { return m_tiles.cacheKey(); }
    [[nodiscard]] const QStringList& faults() const { return m_faults; }

private:
    QImage read(const QString& path);
    [[nodiscard]] QImage tileAt(int index) const;

    QImage m_tiles;
    QImage m_background;
    QStringList m_faults;
};

} // namespace luofang
