#pragma once

#include "core/match/series.h"

#include <QWidget>

namespace luofang {

class SettingsStore;

/// The score in rounds, above the wells. Of two, each has a mark for each round that it takes to
/// win; more have their score beside their names.
class ScoreBanner : public QWidget {
    Q_OBJECT

public:
    explicit ScoreBanner(const SettingsStore& settings);

    /// With a `callKey`, it says that this key ends the round.
    void showSeries(const Series& series, const QString& callKey);
    /// Suits its text and its height to a page of this size. Returns the text's size in pixels.
    int scaleFor(QSize page);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const SettingsStore& m_settings;
    std::vector<int> m_wins;
    QString m_callKey;
    int m_firstTo = 1;
    int m_textSize = 13;
};

} // namespace luofang
