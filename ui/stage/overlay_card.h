#pragma once

#include "ui/board/figures.h"
#include "ui/input/key_tracker.h"

#include <QWidget>

#include <functional>

class QBoxLayout;
class QPushButton;

namespace luofang {

/// A slip of paper with a few buttons over a dimmed page, which it covers: the pause and end
/// screens.
class OverlayCard : public QWidget {
    Q_OBJECT

public:
    struct Choice {
        QString text;
        QString keyLabel;
        std::function<void()> action;
        Qt::Key key = Qt::Key_unknown; ///< works whichever button has the focus
    };

    /// The same figures for two players, side by side.
    struct Comparison {
        std::array<QString, 2> names;
        std::array<QList<Figure>, 2> figures;
    };

    struct Content {
        const char* seal = nullptr; ///< one of `seal_words`
        QString heading;
        QString subheading;
        /// Makes the card a wide one, with this above its figures. It stays the caller's.
        QWidget* sheet = nullptr;
        QList<Figure> figures;
        std::optional<Comparison> comparison;
        QList<QStringList> table; ///< under a row of titles; the first column names each row
        QString remark;
        QList<Choice> choices;
    };

    explicit OverlayCard(QWidget* page);

    /// Shows the card. Its first button takes the focus if the page has it; of a card that is only
    /// redrawn, the button that had it.
    void present(const Content& content);

    /// Changes the remark of a card that has one, and nothing else.
    void setRemark(const QString& remark);
    void focusFirstChoice();

signals:
    /// Space never presses a button here: the player may still be dropping pieces.
    void spacePressed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    [[nodiscard]] double fittingScale() const;
    void addWords(QBoxLayout& column);
    void addButtons(QBoxLayout& column);
    void moveFocus(const QWidgetList& among, int step);

    QWidget* m_card = nullptr;
    Content m_content;
    double m_scale = 1;
    QList<QPushButton*> m_buttons;
    RepeatDetector m_repeats;
};

} // namespace luofang
