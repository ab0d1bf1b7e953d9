#pragma once

#include "ui/kit/seal.h"

#include <QListWidget>

namespace luofang {

/// A list of rooms or of people: each row has a seal, a title, a note and a mark. All are plain
/// text.
class SlipList : public QListWidget {
    Q_OBJECT

public:
    struct Slip {
        QString key; ///< by which the choice stays on a row as the list changes
        Seal seal;   ///< without a text, an empty place
        QString title;
        QString note;
        QString mark;
        bool isStressed = false; ///< the mark
    };

    /// The note stands under the title or beside it.
    explicit SlipList(bool hasTwoLines, QWidget* parent = nullptr);

    void setSlips(std::vector<Slip> slips);
    /// Shown while there is no row.
    void setPlaceholder(const QString& text);
    /// Empty if no row is chosen.
    [[nodiscard]] QString currentKey() const;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    class Painter;

    [[nodiscard]] int rowHeight() const;

    bool m_hasTwoLines;
    std::vector<Slip> m_slips;
    QString m_placeholder;
};

/// The first letter or character of a name, for its seal.
QString initialOf(const QString& name);

} // namespace luofang
