#pragma once

#include <QWidget>

namespace luofang {

/// The game's seal, name and motto. It scales with its font.
class TitleMark : public QWidget {
    Q_OBJECT

public:
    explicit TitleMark(QWidget* parent = nullptr);

    static QString name();
    static QString motto();

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace luofang
