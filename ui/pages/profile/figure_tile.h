#pragma once

#include "core/profile/profile.h"

#include <QAbstractButton>

namespace luofang {

/// One figure with its trend. The tile that is checked among its siblings is the one on the chart.
class FigureTile : public QAbstractButton {
    Q_OBJECT

public:
    explicit FigureTile(Profile::Measure measure);

    void showFigure(const Profile::Figure& figure);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QFont valueFont() const;

    Profile::Measure m_measure;
    QString m_value;
    std::optional<Profile::Trend> m_trend;
};

} // namespace luofang
