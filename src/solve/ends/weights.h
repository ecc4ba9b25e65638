/* The weight of each feature in each score. tools/train/fit.py writes this file. */
#ifndef MIZ_SOLVE_ENDS_WEIGHTS_H
#define MIZ_SOLVE_ENDS_WEIGHTS_H

#include "solve/ends/features.h"
#include "solve/ends/signs.h"

static const double miz_weights[MIZ_FEATURES] = {
    [MIZ_IS_MAZE] = 9.29,        [MIZ_LOOKS_A_MAZE] = 1.35,
    [MIZ_SIZE] = 1.35,           [MIZ_GROUND] = 3.09,
    [MIZ_DARK] = -0.38,          [MIZ_LAND] = 1.46,
    [MIZ_UNSURE] = -1.54,        [MIZ_LOOPS] = -5.66,
    [MIZ_RIM_WALK] = -2.48,      [MIZ_REACH] = 2.30,
    [MIZ_NO_ENDS] = -3.88,       [MIZ_ENDS_HIDDEN] = 1.68,
    [MIZ_ENDS_PLAIN] = -0.05,    [MIZ_ENDS_OF_A_PATH] = -2.3,
    [MIZ_RIVAL_PAIRS] = 4.50,    [MIZ_GIVEN] = 2.35,
    [MIZ_DOORWAYS] = 1.25,       [MIZ_DOORWAY_DOUBT] = -1.43,
    [MIZ_DOORWAYS_LEFT] = -0.53, [MIZ_SPARE_ENTRANCES] = -0.06,
    [MIZ_LONGER_WAY_IN] = -0.96, [MIZ_APART] = 3.93,
    [MIZ_MARKS] = 0.60,          [MIZ_MARK_DOUBT] = -0.89,
    [MIZ_MARKS_LEFT] = -0.70,    [MIZ_CENTRE] = -3.14,
    [MIZ_CHAMBER] = -0.01,       [MIZ_CHAMBER_LEFT] = -0.63,
    [MIZ_CHAMBER_SHUT] = -0.19,  [MIZ_ROOMY] = 1.36,
    [MIZ_OFF_CENTRE] = 0.27,     [MIZ_CONCENTRIC] = -0.39,
    [MIZ_RINGS_LEFT] = 0.00,     [MIZ_OBLONGS] = 7.00,
    [MIZ_FAR_END] = -0.89,       [MIZ_BARE_START] = -3.04,
    [MIZ_ONE_PATH] = -3.15,      [MIZ_BLIND_ALLEYS] = -2.16,
    [MIZ_PATH_LEFT] = -4,        [MIZ_SKIRTING] = -1.87,
    [MIZ_DEPTH] = 0.50,          [MIZ_STRAIGHT] = -5.00,
    [MIZ_BLOCKED] = -1.77,       [MIZ_WALLED_UP] = -3.10,
    [MIZ_KEPT_END] = 0.08,
};

static const double miz_route_weights[MIZ_ROUTE_FEATURES] = {
    [MIZ_ROUTE_IS] = 2.49,     [MIZ_ROUTE_SAFE] = 0.58,   [MIZ_ROUTE_UNSURE] = 0.04,
    [MIZ_ROUTE_INKED] = -0.60, [MIZ_ROUTE_LOOPS] = -6.77,
};

static const double miz_doorway_weights[MIZ_DOOR_FEATURES] = {
    [MIZ_DOOR_IS] = -3.81,    [MIZ_DOOR_HINT] = 0.51,     [MIZ_DOOR_OPENING] = 4.48,
    [MIZ_DOOR_ALONE] = -0.03, [MIZ_DOOR_MISFIT] = -0.70,  [MIZ_DOOR_CROWD] = -2.60,
    [MIZ_DOOR_INKED] = 0.05,  [MIZ_DOOR_CLIPPED] = -0.42, [MIZ_DOOR_INLAND] = -0.01,
    [MIZ_DOOR_REACH] = 1.54,  [MIZ_DOOR_SIGNED] = 0.57,
};

static const double miz_mark_weights[MIZ_SPOT_FEATURES] = {
    [MIZ_SPOT_IS] = -1.30,    [MIZ_SPOT_HINT] = 0.51,   [MIZ_SPOT_GREY] = 0.71,
    [MIZ_SPOT_COLOUR] = 0.23, [MIZ_SPOT_CROWD] = -1.86, [MIZ_SPOT_VIVID] = 1.04,
    [MIZ_SPOT_RIM] = 0.34,    [MIZ_SPOT_REACH] = 0.20,  [MIZ_SPOT_ROOM] = 0.02,
};

#endif
