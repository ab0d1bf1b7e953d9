#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace luofang {

class VerdictBadge;
struct Ply;
struct ReviewedMove;
struct Tempo;

/// One move in words: its grade and time, the reason, the better idea, the book and its finesse.
class MovePanel : public QWidget {
    Q_OBJECT

public:
    explicit MovePanel(QWidget* parent = nullptr);

    void showMove(const ReviewedMove& move, const Tempo& tempo);
    /// In place of a move.
    void showMessage(const QString& text);
    /// Says on the button that the fumen was copied, until the next move is shown.
    void confirmCopy();
    /// Puts one button above the other.
    void setNarrow(bool narrow);

signals:
    void retryClicked();
    void copyClicked();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    static QString placeText(const Ply& ply);
    static QString bookText(const ReviewedMove& move);
    static QString betterText(const ReviewedMove& move);
    static QString finesseText(const ReviewedMove& move);
    void setUsable(bool usable);

    VerdictBadge* m_badge;
    QLabel* m_verdict;
    QLabel* m_time;
    QWidget* m_words = nullptr;
    QLabel* m_reason;
    QLabel* m_details;
    QBoxLayout* m_buttons = nullptr;
    QPushButton* m_retry;
    QPushButton* m_copy;
};

} // namespace luofang
