glance-keep = Keep these rules
glance-deal = Deal
glance-decline = No, thanks
