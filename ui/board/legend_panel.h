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

    /// On scenery, mist keeps the pines from behind the words.
    enum class Ground : std::uint8_t { Plain, Scenery };

    explicit LegendPanel(Ground ground = Ground::Plain, QWidget* parent = nullptr)
        : QWidget(parent), m_ground(ground)
    {
    }

    void setEntries(const QList<Entry>& entries);
    [[nodiscard]] const QList<Entry>& entries() const { return m_entries; }
    /// The entries fill the columns in turn, and their text shrinks from `textSize` to fit. They
    /// take one more column if that keeps it larger. Where it could not be read, nothing is shown.
    void setShape(double textSize, int columns = 1);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Ground m_ground;
    QList<Entry> m_entries;
    double m_textSize = 13;
    int m_columns = 1;
};

} // namespace luofang
