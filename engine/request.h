// What a run is asked to do, sorted by the layer that does it.
#pragma once

#include "api.h"
#include "base/frames.h"
#include "trace/inquiry/inquiry.h"
#include "trace/trace.h"

typedef struct {
    TraceSettings trace;
    Asked asked; // what `trace.inquiry` points at, if it is set
    LangOptions lang;
    FrameLimit frames;
} Request;

// Fills in `request`, adds the further files to `sources`, and sets `given`. All then point into `options`.
void request_read(Request *request, const Option *options);
