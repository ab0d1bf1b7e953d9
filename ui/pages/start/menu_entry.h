#pragma once

#include <QPushButton>

namespace luofang {

/// An entry of the start page: a large word, and beside it a line that is true for this player. The
/// one in focus is written in red and underlined. It scales with its height.
class MenuEntry : public QPushButton {
public:
    MenuEntry(const char* name, QWidget* parent);

    void setLine(const QString& line);
    /// Where the lines of all entries begin, from the left.
    void setIndent(int indent);
    [[nodiscard]] int wordWidth() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;
    [[nodiscard]] bool hitButton(const QPoint& position) const override;

private:
    [[nodiscard]] QFont wordFont() const;
    [[nodiscard]] QFont lineFont() const;

    int m_indent = 0;
};

} // namespace luofang
