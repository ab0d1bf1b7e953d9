#include "step_monitor.h"

namespace luofang {

StepMonitor& StepMonitor::instance()
{
    static StepMonitor monitor;
    return monitor;
}

} // namespace luofang
