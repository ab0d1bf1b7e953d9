#include "progress_tab.h"

#include "core/formats/presets.h"
#include "progress_chart.h"
#include "table_picker.h"

#include <QBoxLayout>
#include <QComboBox>

namespace luofang {

ProgressTab::ProgressTab(History& history, const Category& category, QWidget* parent)
    : RecordsTab(history, parent), m_picker(new TablePicker(TablePicker::Offer::AllModes, this)),
      m_measures(makeRecordsCombo("measure", this)), m_chart(new ProgressChart(this))
{
    m_picker->wishFor(category);
    controls()->addWidget(m_picker);
    controls()->addWidget(m_measures);
    controls()->addStretch();
    addView(m_chart);

    connect(m_picker, &TablePicker::picked, this, [this] {
        fillMeasures();
        fillChart();
    });
    connect(m_measures, &QComboBox::activated, this, &ProgressTab::fillChart);
}

void ProgressTab::refresh()
{
    m_measures->setAccessibleName(tr("Measure"));
    m_chart->setAccessibleName(tr("Progress"));
    m_picker->fill(valueOf(history().summaries()));
    fillMeasures();
    fillChart();
}

void ProgressTab::fillMeasures()
{
    using Measure = ProgressSeries::Measure;
    const Result<Mode> mode = findMode(m_picker->mode());
    const int chosen = std::max(0, m_measures->currentIndex());
    m_measures->clear();
    if (mode && mode->ranking == Ranking::Time)
        m_measures->addItem(tr("Time"), static_cast<int>(Measure::Time));
    else if (mode && mode->ranking == Ranking::Endurance)
        m_measures->addItem(tr("Time"), static_cast<int>(Measure::Endurance));
    else
        m_measures->addItem(tr("Score"), static_cast<int>(Measure::Score));
    m_measures->addItem(tr("Pieces per second"), static_cast<int>(Measure::Pace));
    m_measures->setCurrentIndex(chosen);
}

void ProgressTab::fillChart()
{
    const auto measure = static_cast<ProgressSeries::Measure>(m_measures->currentData().toInt());
    const auto points = valueOf(history().progress(m_picker->rulesDigest(), m_picker->mode()));
    m_chart->setSeries(ProgressSeries::of(points, measure),
                       emptyText(tr("Play this mode, and your progress will be drawn here.")));
}

} // namespace luofang
