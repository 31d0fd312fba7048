glance-keep = Keep these rules
glance-deal = Deal
glance-decline = No, thanks
glance-more = More rules
