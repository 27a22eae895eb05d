"""The one pathfinder: routes, distance fields and regions on a grid of costs."""
