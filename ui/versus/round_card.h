#pragma once

#include "game_controller.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QPushButton;

namespace luofang {

class VersusSeries;

/// What lies over the wells during a pause and after a round: the result, both players' figures,
/// and what can be done next.
class RoundCard : public QWidget {
    Q_OBJECT

public:
    enum class Choice : std::uint8_t { GoOn, Watch, Review, ChangeOpponent, Leave };

    explicit RoundCard(const VersusSeries& series, QWidget* parent = nullptr);

    /// Reads the series again. It must be paused, or at the end of a round.
    void refresh();

signals:
    /// `GoOn` resumes, or starts the next round or the rematch.
    void chosen(luofang::RoundCard::Choice choice);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QPushButton* button(Choice choice) const { return m_buttons[indexOf(choice)]; }
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QString detail() const;
    void showFigures();
    void setCell(int row, int column, const QString& text);

    const VersusSeries& m_series;
    QLabel* m_heading = nullptr;
    QLabel* m_detail = nullptr;
    QLabel* m_forfeit = nullptr;
    QWidget* m_table = nullptr;
    QGridLayout* m_cells = nullptr;
    std::array<QPushButton*, 5> m_buttons{};
};

} // namespace luofang
