#pragma once

#include <QWidget>

namespace luofang {

/// Keys, drawn as caps, and what they do.
class LegendPanel : public QWidget {
public:
    struct Entry {
        QStringList keys;
        QString action;
        bool lit = false; ///< the key is down

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    using QWidget::QWidget;

    void setEntries(const QList<Entry>& entries);
    [[nodiscard]] const QList<Entry>& entries() const { return m_entries; }
    /// The entries fill the columns in turn, and their text shrinks from `textSize` to fit. Where
    /// it could no longer be read, nothing is shown.
    void setShape(double textSize, int columns = 1);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Entry> m_entries;
    double m_textSize = 13;
    int m_columns = 1;
};

} // namespace luofang
