#include "skin.h"

#include <QDir>
#include <QImageReader>

namespace luofang {
namespace {

/// The order of the sheets that players already have: garbage, the ghost, then the rainbow.
constexpr std::string_view sheetOrder = "X_ZLOSIJT";

Skin& appliedSkin()
{
    static Skin skin;
    return skin;
}

} // namespace

Skin Skin::load(const QString& folder)
{
    Skin skin;
    if (folder.isEmpty())
        return skin;
    const QDir files(folder);
    const QString shown = QDir::toNativeSeparators(folder);
    if (!files.exists() || !files.isReadable()) {
        skin.m_faults << tr("The skin’s folder “%1” cannot be read.").arg(shown);
        return skin;
    }
    if (files.entryList({"tiles.*", "background.*", "sounds", "music"}).isEmpty()) {
        skin.m_faults
            << tr("“%1” holds no skin: it has no tiles.png, background.png, sounds or music.")
                   .arg(shown);
    }
    // Beside a picture there may be the file that it was drawn in.
    const auto find = [&](const QString& stem) {
        const QFileInfoList found =
            files.entryInfoList({stem + ".png", stem + ".jpg", stem + ".jpeg"}, QDir::Files) +
            files.entryInfoList({stem + ".*"}, QDir::Files);
        return found.value(0).filePath();
    };
    skin.m_background = skin.read(find("background"));
    const QImage sheet = skin.read(find("tiles"));
    const auto count = static_cast<int>(sheetOrder.size());
    if (sheet.isNull() || sheet.width() == count * sheet.height()) {
        skin.m_tiles = sheet;
    } else {
        skin.m_faults
            << tr("“%1” is %2 by %3 pixels. A tile sheet is a row of nine squares, such as 270 by 30.")
                   .arg(QDir::toNativeSeparators(find("tiles")), QString::number(sheet.width()),
                        QString::number(sheet.height()));
    }
    return skin;
}

QImage Skin::read(const QString& path)
{
    if (path.isEmpty())
        return {};
    const QString shown = QDir::toNativeSeparators(path);
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    if (std::max(reader.size().width(), reader.size().height()) > widestPicture) {
        m_faults << tr("“%1” is too large: a picture may have up to %2 pixels each way.")
                        .arg(shown, QString::number(widestPicture));
        return {};
    }
    QImage picture = reader.read();
    if (picture.isNull())
        m_faults << tr("“%1” cannot be read as a picture: %2").arg(shown, reader.errorString());
    return picture;
}

const Skin& Skin::current()
{
    return appliedSkin();
}

void Skin::apply(Skin skin)
{
    appliedSkin() = std::move(skin);
}

QImage Skin::tile(Cell cell) const
{
    return tileAt(static_cast<int>(sheetOrder.find(letterOf(cell))));
}

QImage Skin::tileAt(int index) const
{
    const int side = m_tiles.height();
    return m_tiles.copy(index * side, 0, side, side);
}

} // namespace luofang
