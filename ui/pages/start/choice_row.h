#pragma once

#include <QWidget>

namespace luofang {

/// A few choices side by side, one of them chosen. Left and Right, or a click, choose another. It
/// scales with its font.
class ChoiceRow : public QWidget {
    Q_OBJECT

public:
    explicit ChoiceRow(QWidget* parent = nullptr);

    void setChoices(const QStringList& labels, int current);
    [[nodiscard]] int current() const { return m_current; }
    [[nodiscard]] QString currentLabel() const { return m_labels.value(m_current); }
    [[nodiscard]] QSize sizeHint() const override;

signals:
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF areaOf(int index) const;
    void choose(int index);

    QStringList m_labels;
    int m_current = 0;
};

} // namespace luofang
