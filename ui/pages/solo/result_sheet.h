#pragma once

#include "ui/board/figures.h"
#include "ui/kit/motion.h"
#include "ui/kit/scroll.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace luofang {

/// The top of the result card: the game's scroll, which unrolls, and the field for the name on it.
class ResultSheet : public QWidget {
    Q_OBJECT

public:
    explicit ResultSheet(QWidget* parent);

    /// The scroll's name goes into the field.
    void unroll(Scroll scroll);
    /// The same scroll in other words.
    void reword(const QString& caption, const QString& result);
    /// In the high scores; 0 for none.
    void showPlace(int place);

    [[nodiscard]] QString name() const;
    /// The scroll as a large picture of its own.
    [[nodiscard]] QImage picture() const;

signals:
    /// The player has changed the name, and left the field.
    void named(const QString& name);
    /// By Enter.
    void fieldLeft();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void repaintScroll();
    void retranslate();

    QWidget* m_room; ///< for the scroll
    QLabel* m_placeText;
    QLabel* m_prompt;
    QLineEdit* m_name;
    Scroll m_scroll;
    int m_place = 0;
    QImage m_picture;
    Motion m_unrolling{[this] { update(m_room->geometry()); }};
};

} // namespace luofang
